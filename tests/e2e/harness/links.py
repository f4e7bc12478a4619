"""Connections to any of a server's ports, and the certificate that its TLS ports need."""

import socket
import ssl
import subprocess
from pathlib import Path

from .program import find_program
from .server import Server
from .waiting import TIMEOUT


def make_certificate(chain: Path, key: Path) -> None:
    subprocess.run([find_program("openssl"), "req", "-x509", "-newkey", "ec", "-pkeyopt",
                    "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=game.test", "-addext",
                    "subjectAltName=DNS:game.test", "-out", chain, "-keyout", key],
                   check=True, capture_output=True)


def open_link(server: Server, service: str, chain: Path) -> socket.socket:
    link = socket.create_connection(("127.0.0.1", server.ports[service]), TIMEOUT)
    link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if "TLS" not in service:
        return link
    return ssl.create_default_context(cafile=chain).wrap_socket(link, server_hostname="game.test")

"""The ways in which a bot reaches the server."""

import socket
import zlib
from pathlib import Path
from typing import Any, cast

from harness import Client, Server
from harness.links import open_link
from harness.websocket import WebSocket

DO_GMCP, DO_MCCP2 = b"\xff\xfd\xc9", b"\xff\xfd\x56"
COMPRESSION_BEGINS = b"\xff\xfa\x56\xff\xf0"

# For each, the server's port and the options that the client agrees to.
TRANSPORTS = {
    "telnet": ("telnet", b""),
    "GMCP": ("telnet", DO_GMCP),
    "MCCP2": ("telnet", DO_MCCP2),
    "TLS": ("TLS", DO_MCCP2 + DO_GMCP),
    "WebSocket": ("the web", DO_GMCP),
    "WebSocket over TLS": ("the web over TLS", DO_GMCP),
}


class Inflater:
    """Stands in for a socket, and undoes MCCP2. A restart ends one stream and begins another."""

    def __init__(self, link: socket.socket | WebSocket) -> None:
        self.link = link
        self.sendall, self.settimeout, self.close = link.sendall, link.settimeout, link.close
        self._stream: Any = None
        self._latest = b""  # the marker may come in two reads

    def recv(self, size: int) -> bytes:
        plain = b""
        while not plain and (data := self.link.recv(size)):
            plain = self._inflate(data)
        return plain

    def _inflate(self, data: bytes) -> bytes:
        if self._stream:
            plain: bytes = self._stream.decompress(data)
            if not self._stream.eof:
                return plain
            data, self._stream = self._stream.unused_data, None
            return plain + self._inflate(data)
        _, marker, rest = (self._latest + data).partition(COMPRESSION_BEGINS)
        self._latest = b"" if marker else (self._latest + data)[-len(COMPRESSION_BEGINS):]
        if not marker:
            return data
        self._stream = zlib.decompressobj()
        return data[:len(data) - len(rest)] + self._inflate(rest)


class Visitor(Client):
    """A client that gives up at once when a restart cuts its login short."""

    def _receive(self, timeout: float) -> None:
        super()._receive(timeout)
        if "Please begin again" in self.screen.text[-300:]:
            raise ConnectionAbortedError("the login was begun again")


def connect(server: Server, transport: str, chain: Path) -> Visitor:
    service, options = TRANSPORTS[transport]
    link = open_link(server, service, chain)
    try:
        stream = Inflater(WebSocket(link) if "web" in service else link)
        stream.sendall(options)
    except OSError:
        link.close()
        raise
    return Visitor(cast(socket.socket, stream))

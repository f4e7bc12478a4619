"""Just enough of a WebSocket client to stand in for a Client's socket."""

import socket
import struct

from .waiting import TIMEOUT

# The example of RFC 6455, section 1.3.
KEY, ACCEPTANCE = "dGhlIHNhbXBsZSBub25jZQ==", "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="
BINARY, CLOSE, PING, PONG = 2, 8, 9, 10


class WebSocket:
    def __init__(self, link: socket.socket, **headers: str) -> None:
        """An underscore in a header's name stands for a hyphen."""
        self.link = link
        self.controls: list[tuple[int, bytes]] = []
        self._received = b""
        fields = {"Host": "game.test", "Upgrade": "websocket", "Connection": "Upgrade",
                  "Sec_WebSocket_Key": KEY, "Sec_WebSocket_Version": "13", **headers}
        lines = [f"{name.replace('_', '-')}: {value}\r\n" for name, value in fields.items()]
        link.settimeout(TIMEOUT)
        link.sendall(f"GET / HTTP/1.1\r\n{''.join(lines)}\r\n".encode())
        self.response = ""
        while not self.response.endswith("\r\n\r\n"):
            self.response += self._take(1).decode()

    def send_frame(self, opcode: int, data: bytes) -> None:
        size = (bytes([0x80 | len(data)]) if len(data) < 126
                else struct.pack(">BH", 0xfe, len(data)) if len(data) < 65536
                else struct.pack(">BQ", 0xff, len(data)))
        mask = b"mask"
        masked = bytes(byte ^ mask[i % 4] for i, byte in enumerate(data))
        self.link.sendall(bytes([0x80 | opcode]) + size + mask + masked)

    def sendall(self, data: bytes) -> None:
        self.send_frame(BINARY, data)

    def recv(self, size: int) -> bytes:
        """The next message, or nothing once the server has closed."""
        while True:
            first, length = self._take(2)
            if length >= 126:
                length = int.from_bytes(self._take(2 if length == 126 else 8), "big")
            opcode, data = first & 15, self._take(length)
            if opcode == BINARY:
                return data
            self.controls.append((opcode, data))
            if opcode == CLOSE:
                return b""

    def settimeout(self, timeout: float) -> None:
        self.link.settimeout(timeout)

    def close(self) -> None:
        self.link.close()

    def _take(self, count: int) -> bytes:
        while len(self._received) < count:
            if not (more := self.link.recv(1 << 16)):
                raise ConnectionResetError
            self._received += more
        taken, self._received = self._received[:count], self._received[count:]
        return taken

"""Separates what a player would read from the telnet commands and colour around it."""

import codecs
import re

TOKEN = re.compile(rb"""
      (?P<text> [^\xff\x1b\r]+ )
    | \xff (?P<escaped> \xff )
    | \xff\xfa (?P<option> . ) (?P<body> (?: [^\xff] | \xff\xff )* ) \xff\xf0
    | (?P<command> \xff [\xfb-\xfe] . | \xff [^\xfa-\xff] )
    | \r
    | \x1b \[ [0-9;]* m
    | (?P<stray> \x1b ) (?= [^\[] | \[ [0-9;]* [^0-9;m] )
""", re.VERBOSE | re.DOTALL)


class Screen:
    def __init__(self) -> None:
        self.text = ""  # lines end with \n
        self.commands: list[bytes] = []  # such as b"\xff\xfb\x01", WILL ECHO
        self.subnegotiations: list[tuple[int, bytes]] = []
        self._incomplete = b""
        self._decoder = codecs.getincrementaldecoder("utf-8")("backslashreplace")

    def feed(self, data: bytes) -> None:
        data, position, shown = self._incomplete + data, 0, bytearray()
        while token := TOKEN.match(data, position):
            position = token.end()
            if token["command"]:
                self.commands.append(token["command"])
            elif token["option"]:
                body = token["body"].replace(b"\xff\xff", b"\xff")
                self.subnegotiations.append((token["option"][0], body))
            else:
                shown += token["text"] or token["escaped"] or token["stray"] or b""
        self._incomplete = data[position:]
        self.text += self._decoder.decode(shown)

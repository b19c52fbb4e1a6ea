"""The MTA's side of the milter protocol, for what a real MTA will not do on cue."""

import socket
import struct

from tests.mta.waiting import PATIENCE

EVERY_OPTION = 0x1FFFFF
_NO_REPLY = {b"C": 0x1000, b"M": 0x4000, b"R": 0x8000, b"L": 0x80, b"B": 0x80000}


class MilterClient(socket.socket):
    def __init__(self, port, offered=EVERY_OPTION):
        super().__init__()
        self.settimeout(PATIENCE)
        self.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.connect(("127.0.0.1", port))
        self._write(b"O", struct.pack("!III", 6, 0x1FF, offered))
        self.protocol = struct.unpack("!III", self._read()[1:13])[2]
        self.step(b"C", b"client\0" + b"4" + struct.pack("!H", 25) + b"192.0.2.1\0")

    def step(self, command, data):
        self._write(command, data)
        if not self.protocol & _NO_REPLY[command]:
            assert self._read() == b"c"

    def submit(self, data):
        """A message, up to its end. `answer` then waits for the outcome."""
        head, _, body = data.partition(b"\r\n\r\n")
        self.step(b"M", b"<sender@example.test>\0")
        self.step(b"R", b"<user@example.test>\0")
        for line in head.replace(b"\r\n ", b" ").split(b"\r\n"):
            self.step(b"L", line.replace(b": ", b"\0", 1) + b"\0")
        for start in range(0, len(body), 65535):
            self.step(b"B", body[start : start + 65535])
        self._write(b"E", b"")

    def answer(self):
        """Every packet up to the final one, joined."""
        packets = [self._read()]
        while packets[-1][:1] in b"imqp":
            packets.append(self._read())
        return b"|".join(packets)

    def _write(self, command, data):
        self.sendall(struct.pack("!I", len(data) + 1) + command + data)

    def _read(self):
        return self._exactly(struct.unpack("!I", self._exactly(4))[0])

    def _exactly(self, size):
        data = b""
        while len(data) < size:
            piece = self.recv(size - len(data))
            assert piece, "the milter hung up"
            data += piece
        return data

"""A strict SMTP server that keeps what it accepts, and misbehaves on request."""

import socket
import socketserver
import threading
from contextlib import suppress
from dataclasses import dataclass

from tests.mta.waiting import free_port, wait_for

EXTENSIONS = ("8BITMIME", "SMTPUTF8", "DSN", "SIZE 500000000", "XFORWARD NAME ADDR HELO IDENT")


@dataclass
class Delivery:
    commands: list[bytes]  # of this transaction, as they came
    data: bytes
    encrypted: bool


class Sink:
    """`script(command)` may return a reply of its own, or b"" to hang up. The end of data is b"."."""

    def __init__(self, extensions=EXTENSIONS, tls=None):
        self.port = free_port()
        self.extensions = extensions
        self.tls = tls
        self.script = lambda command: None
        self.deliveries = []
        self.keep = self.deliveries.append
        self.connections = set()

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), _Session)
        self._server.sink = self
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    __enter__ = start

    def __exit__(self, *_):
        self.stop()

    def holding(self, mark):
        return [delivery for delivery in self.deliveries if mark in delivery.data]

    def receive(self, mark):
        """The one delivery that holds `mark`, once it is there."""
        [delivery] = wait_for(lambda: self.holding(mark), f"{mark} to be delivered")
        return delivery


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = 1024


class _Session(socketserver.StreamRequestHandler):
    disable_nagle_algorithm = True

    def handle(self):
        self.sink, self.commands, self.encrypted = self.server.sink, [], False
        self.sink.connections.add(self.request)
        with suppress(OSError, EOFError):
            self.answer(b"", b"220 sink.example.test")
            while line := self.rfile.readline():
                self.obey(line.removesuffix(b"\r\n"))
        self.sink.connections.discard(self.request)
        self.connection.close()

    def obey(self, command):
        verb = command.split(b" ")[0].upper()
        if verb in (b"EHLO", b"RSET"):
            self.commands = []
        else:
            self.commands.append(command)
        if verb == b"EHLO":
            offers = ["sink.example.test", *self.sink.extensions, *(["STARTTLS"] if self.sink.tls else [])]
            self.answer(command, "".join(f"250-{offer}\r\n" for offer in offers).encode() + b"250 HELP")
        elif verb == b"STARTTLS":
            if self.answer(command, b"220 Go on" if self.sink.tls else b"502 No").startswith(b"220"):
                self.connection = self.sink.tls.wrap_socket(self.connection, server_side=True)
                self.rfile, self.encrypted = self.connection.makefile("rb"), True
        elif verb == b"DATA":
            if self.answer(command, b"354 Go on").startswith(b"354"):
                self.take(self.read_data())
        elif verb == b"QUIT":
            self.answer(command, b"221 Bye")
            raise EOFError
        else:
            self.answer(command, b"250 2.0.0 Ok")

    def read_data(self):
        data = bytearray(b"\r\n")
        while not data.endswith(b"\r\n.\r\n"):  # no client sends more before our reply
            if not (piece := self.rfile.read1(2**20)):
                raise EOFError
            data += piece
        assert data.find(b"\r\n.\r\n") == len(data) - 5, "the data went on after its end"
        return bytes(data[:-3].replace(b"\r\n.", b"\r\n")[2:])

    def take(self, data):
        reply = self.sink.script(b".")
        if reply is None:
            self.sink.keep(Delivery(self.commands, data, self.encrypted))
        self.commands = []
        self.send(b"250 2.0.0 Kept" if reply is None else reply)

    def answer(self, command, usual):
        reply = self.sink.script(command)
        return self.send(usual if reply is None else reply)

    def send(self, reply):
        if not reply:
            raise EOFError
        self.connection.sendall(reply + b"\r\n")
        return reply

"""Ways for a worker to misbehave on cue."""

import ctypes
import os
import signal
import socket


def act(word):
    match word:
        case "crash":
            ctypes.string_at(0)
        case "spin":
            while True:
                pass
        case "freeze":
            os.kill(os.getpid(), signal.SIGSTOP)
        case "block":
            signal.pause()
        case "hog":
            bytearray(2**32)
        case "raise":
            raise ValueError("words from the mail")
        case _ if word.startswith("gate"):
            with socket.socket(socket.AF_UNIX) as line:
                line.connect(os.environ["SCRIPT_GATE"])
                line.sendall(f"{word} {os.getpid()}\n".encode())
                line.recv(1)

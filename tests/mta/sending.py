"""An SMTP client that changes no byte, and ways to compare what arrives with what was sent."""

import re
import smtplib
import socket
import uuid
from email.parser import BytesHeaderParser

from tests.mta.waiting import PATIENCE

GTUBE = b"XJS*C4JDBQADN1.NSBN3*2IDNEN*GTUBE-STANDARD-ANTI-UBE-TEST-EMAIL*C.34X"
ENVELOPE = b"MAIL FROM:<>\r\nRCPT TO:<user@example.test>\r\nDATA\r\n"
_OURS = re.compile(rb"(?im)^x-(?:imagespamd|spam)-[\w-]+:.*\n(?:[ \t].*\n)*")


def connect(port, source="127.0.0.1"):
    client = smtplib.SMTP("127.0.0.1", port, "client.example.test", PATIENCE, (source, 0))
    client.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    client.command_encoding = "utf-8"
    client.ehlo()
    return client


def begin(client, to=("user@example.test",), sender="<sender@example.test>"):
    """Up to and including DATA. The first refusal, or the 354."""
    for command in (f"MAIL FROM:{sender}", *(f"RCPT TO:<{address}>" for address in to), "DATA"):
        if (reply := client.docmd(command))[0] >= 400:
            break
    return reply


def transact(client, data, **envelope):
    if (reply := begin(client, **envelope))[0] != 354:
        return reply
    client.send((b"." if data.startswith(b".") else b"") + data.replace(b"\r\n.", b"\r\n.."))
    client.send(b".\r\n")
    return client.getreply()


def send(port, data, source="127.0.0.1", **envelope):
    """The last reply, as (code, text)."""
    client = connect(port, source)
    try:
        return transact(client, data, **envelope)
    finally:
        client.close()


def marked(data):
    """A mark that is in no other message, and the message with it as Message-ID."""
    mark = f"<{uuid.uuid4().hex}@example.test>".encode()
    return mark, b"Message-ID: %s\r\nDate: Mon, 2 Mar 2026 10:00:00 +0000\r\n%s" % (mark, data)


def plain(body=b"Hello\r\n", headers=b""):
    return headers + b"From: sender@example.test\r\nTo: user@example.test\r\nSubject: Hello\r\n\r\n" + body


def header_values(data, name):
    head = data.partition(b"\r\n\r\n")[0]
    return [" ".join(str(value).split()) for value in BytesHeaderParser().parsebytes(head).get_all(name, [])]


def status_of(data):
    [status] = header_values(data, "X-Imagespamd-Status")
    return status


def without_ours(data):
    """Without our headers, nor the Received lines that MTAs put on top."""
    end = data.find(b"\r\n\r\n") + 2
    head = re.sub(rb"\A(?:Received:.*\n(?:[ \t].*\n)*)*", b"", _OURS.sub(b"", data[:end]))
    return head + data[end:]

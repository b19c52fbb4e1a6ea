"""`make demo`: one spam and one ordinary message, by SMTP through the real daemon to a mailbox."""

import tempfile
import textwrap

from tests.drawing import encode, ham_picture, message, spam_picture
from tests.mta.daemon import Daemon
from tests.mta.sending import header_values, marked, send
from tests.mta.sink import Sink

PICTURES = {"A pill advert as a picture": spam_picture, "A bakery receipt as a picture": ham_picture}
HEADERS = ("X-Spam-Flag", "X-Spam-Status", "X-Imagespamd-Status")


def main() -> None:
    print("Starting imagespamd on spare loopback ports...", flush=True)
    with tempfile.TemporaryDirectory() as folder, Sink() as mailbox, Daemon(folder, mailbox.port) as daemon:
        for title, draw in PICTURES.items():
            mark, mail = marked(message(encode(draw())))
            code, reply = send(daemon.ports["proxy"], mail)
            delivered = mailbox.receive(mark).data
            outcome = "tagged as spam" if header_values(delivered, "X-Spam-Flag") else "delivered as clean"
            print(f"\n{title}: {outcome} (SMTP reply: {code} {reply.decode()})")
            for name in HEADERS:
                for value in header_values(delivered, name):
                    print(f"    {name}: {value}")
        print("\nThe daemon's log:", textwrap.indent(daemon.log, "    "), sep="\n", end="")


if __name__ == "__main__":
    main()

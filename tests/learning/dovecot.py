"""A real Dovecot with the shipped imapsieve snippets."""

import imaplib

from tests.mta.sandbox import Sandbox, snippet
from tests.mta.waiting import PATIENCE, free_port

CONFIGURATION = """
protocols = imap
listen = 127.0.0.1
ssl = no
log_path = /var/log/dovecot
default_login_user = nobody
default_internal_user = dovecot
default_internal_group = dovecot
mail_location = maildir:~/mail
service imap-login {{
  inet_listener imap {{
    port = {port}
  }}
}}
passdb {{
  driver = static
  args = password=password
}}
userdb {{
  driver = static
  args = uid=smmsp gid=smmsp home=/var/tmp/%u
}}
!include /etc/dovecot/90-imagespamd.conf
"""
_SERVE = """set -e
cp -r /etc/dovecot/imagespamd /var/lib/
mount --bind /var/lib/imagespamd /etc/dovecot/imagespamd  # since /etc cannot be written to
sievec /etc/dovecot/imagespamd
exec dovecot -F
"""


class Dovecot(Sandbox):
    def __init__(self, folder):
        super().__init__(folder)
        self.port = free_port()
        self.command = ["sh", "-c", _SERVE]
        self.make_folder("var/tmp", mode=0o777)
        self.make_folder("var/lib")
        self.make_folder("run/imagespamd")
        self.socket = self.root / "run/imagespamd/spamd.sock"
        self.write("etc/dovecot/dovecot.conf", CONFIGURATION.format(port=self.port))
        for name in (
            "90-imagespamd.conf",
            "imagespamd/spam.sieve",
            "imagespamd/ham.sieve",
            "imagespamd/report",
        ):
            self.write(f"etc/dovecot/{name}", snippet(f"dovecot/{name}"))
        (self.root / "etc/dovecot/imagespamd/report").chmod(0o755)

    def move(self, user, message, source, target):
        """Delivers the message to one of the user's folders, and moves it as a mail client does."""
        with imaplib.IMAP4("127.0.0.1", self.port, timeout=PATIENCE) as client:
            client.login(user, "password")
            for folder in (source, target):
                client.create(folder)
            client.append(source, None, None, message)
            client.select(source)
            assert client.uid("MOVE", "1:*", target)[0] == "OK"

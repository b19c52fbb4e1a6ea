"""A real Postfix that relays everything to one port, set up by the shipped snippets."""

import json

from tests.mta.sandbox import Sandbox, snippet
from tests.mta.waiting import free_port

_MAIN = """\
compatibility_level = 3.6
myhostname = mx.example.test
maillog_file = /var/log/postfix.log
inet_interfaces = 127.0.0.1
inet_protocols = ipv4
mynetworks = 127.0.0.0/8
mydestination =
alias_maps =
local_header_rewrite_clients =
smtpd_peername_lookup = no
smtp_dns_support_level = disabled
smtp_line_length_limit = 0
disable_mime_output_conversion = yes
default_process_limit = 300
message_size_limit = 70000000
in_flow_delay = 0
smtp_connection_cache_on_demand = no
relayhost = [127.0.0.1]:{next_hop}
"""
_PRIVATE = {name: name for name in ("bounce", "smtp", "error", "proxymap")} | {
    "rewrite": "trivial-rewrite",
    "defer": "bounce",
    "trace": "bounce",
    "retry": "error",
}
_SERVICES = "".join(f"{name} unix - - n - 0 {program}\n" for name, program in _PRIVATE.items()) + (
    "cleanup unix n - n - 0 cleanup\n"
    "pickup unix n - n 60 1 pickup\n"
    "qmgr unix n - n 300 1 qmgr\n"
    "flush unix n - n - 0 flush\n"
    "showq unix n - n - - showq\n"
    "postlog unix-dgram n - n - 1 postlogd\n"
)
_QUEUES = "active bounce corrupt defer deferred flush hold incoming maildrop private public saved trace"


class Postfix(Sandbox):
    command = ("/usr/lib/postfix/sbin/master", "-d")

    def __init__(self, folder, next_hop, main="", chroot=False):
        super().__init__(folder)
        self.port = free_port()
        self.write("etc/postfix/main.cf", _MAIN.format(next_hop=next_hop) + main)
        self._serve(f"smtp inet n - {'y' if chroot else 'n'} - - smtpd\n")
        self.make_folder("var/spool/postfix/pid")
        self.make_folder("var/lib/postfix", "postfix")
        for queue in _QUEUES.split():
            self.make_folder(f"var/spool/postfix/{queue}", "postfix", 0o700)

    @classmethod
    def with_milter(cls, folder, next_hop, milter, main="", chroot=False):
        """`milter` is a port, or an address in Postfix's notation."""
        address = f"inet:127.0.0.1:{milter}" if isinstance(milter, int) else milter
        main = snippet("postfix/milter.main.cf", {"inet:127.0.0.1:11340": address}) + main
        return cls(folder, next_hop, main, chroot)

    @classmethod
    def with_proxy(cls, folder, next_hop, mode, proxy, reinjection):
        """`mode` is before-queue or after-queue. Mail for the proxy comes back at the port `reinjection`."""
        postfix = cls(folder, next_hop)
        postfix._serve(
            snippet(f"postfix/{mode}.master.cf", {10025: proxy})
            + snippet("postfix/reinjection.master.cf", {10025: proxy, 10026: reinjection})
        )
        postfix.write("etc/postfix/imagespamd-hold", snippet("postfix/imagespamd-hold"))
        postfix.write("etc/hosts", snippet("postfix/hosts"), append=True)
        return postfix

    def _serve(self, services):
        services = f"\n{services}".replace("\nsmtp inet ", f"\n127.0.0.1:{self.port} inet ")
        self.write("etc/postfix/master.cf", services + _SERVICES)

    def queue(self):
        return [json.loads(line) for line in self.run("postqueue", "-j").stdout.splitlines()]

    def held(self):
        return [entry["queue_id"] for entry in self.queue() if entry["queue_name"] == "hold"]

    def release(self, queue_id):
        self.run("postsuper", "-H", queue_id)
        self.run("postqueue", "-i", queue_id)

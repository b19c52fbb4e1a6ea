"""A real Exim that relays everything to one port, set up by the shipped snippets."""

from tests.mta.sandbox import Sandbox, snippet
from tests.mta.waiting import free_port

_CONFIGURATION = """\
primary_hostname = mx.example.test
local_interfaces = 127.0.0.1.{port}
tls_advertise_hosts =
keep_environment =
acl_smtp_rcpt = accept
acl_smtp_data = acl_check_data
.include /etc/exim4/imagespamd-main.conf

begin acl
acl_check_data:
.include /etc/exim4/imagespamd-acl.conf
accept

begin routers
everything:
  driver = manualroute
  route_list = * 127.0.0.1::{next_hop} byname
  self = send
  transport = onward

begin transports
onward:
  driver = smtp
  hosts_try_fastopen =
"""


class Exim(Sandbox):
    command = ("exim4", "-bdf")

    def __init__(self, folder, next_hop, spamd):
        super().__init__(folder)
        self.port = free_port()
        for name in ("var/spool/exim4", "var/log/exim4", "run/exim4"):
            self.make_folder(name, "Debian-exim")
        self.write("etc/exim4/exim4.conf", _CONFIGURATION.format(port=self.port, next_hop=next_hop))
        self.write("etc/exim4/imagespamd-main.conf", snippet("exim/main.conf", {11342: spamd}))
        self.write("etc/exim4/imagespamd-acl.conf", snippet("exim/acl_check_data.conf", {11342: spamd}))

    def held(self):
        listing = self.run("exim4", "-bp").stdout.decode()
        return [line.split()[2] for line in listing.splitlines() if "frozen" in line]

    def release(self, queue_id):
        self.run("exim4", "-M", queue_id)

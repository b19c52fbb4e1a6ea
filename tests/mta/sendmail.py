"""A real Sendmail that relays everything to one port, set up by the shipped snippet."""

import re

from tests.mta.sandbox import Sandbox, snippet
from tests.mta.waiting import free_port

_PROGRAM = "/usr/libexec/sendmail/sendmail"
_MC = """\
include(`/usr/share/sendmail/cf/m4/cf.m4')
OSTYPE(`linux')
undefine(`ALIAS_FILE')
undefine(`STATUS_FILE')
define(`QUEUE_DIR', `/var/spool/mqueue')
define(`confPID_FILE', `/run/sendmail.pid')
define(`confDEF_USER_ID', `nobody')
define(`confTO_IDENT', `0')
define(`confDONT_PROBE_INTERFACES', `True')
define(`confQUEUE_LA', `1000')
define(`confREFUSE_LA', `1000')
define(`confSERVICE_SWITCH_FILE', `/etc/mail/service.switch')
define(`SMART_HOST', `relay:[127.0.0.1]')
define(`RELAY_MAILER_ARGS', `TCP $h {next_hop}')
FEATURE(`no_default_msa')
FEATURE(`nocanonify')
FEATURE(`accept_unresolvable_domains')
FEATURE(`promiscuous_relay')
DAEMON_OPTIONS(`Name=MTA, Addr=127.0.0.1, Port={port}')
{milter}
MAILER(`smtp')
"""


class Sendmail(Sandbox):
    command = (_PROGRAM, "-bD")

    def __init__(self, folder, next_hop, milter):
        """`milter` is an address in Sendmail's notation."""
        super().__init__(folder)
        self.port = free_port()
        self.make_folder("var/spool/mqueue", mode=0o700)
        self.write("etc/mail/service.switch", "hosts files\n")
        milter = snippet("sendmail/imagespamd.mc", {"inet:11340@127.0.0.1": milter})
        source = _MC.format(next_hop=next_hop, port=self.port, milter=milter)
        built = self.run("m4", "-D_CF_DIR_=/usr/share/sendmail/cf/", input=source.encode())
        self.write("etc/mail/sendmail.cf", built.stdout.decode())

    def held(self):
        listing = self.run(_PROGRAM, "-bp", "-qQ").stdout.decode()
        return re.findall(r"^(\w{14}) ", listing, re.MULTILINE)  # one still in use ends with *

    def release(self, queue_id):
        self.run(_PROGRAM, "-v", "-qQ", f"-qI{queue_id}")

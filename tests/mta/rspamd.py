"""A real Rspamd with the shipped snippets and no other rule, so that it looks nothing up."""

import json

from tests.mta.daemon import http
from tests.mta.sandbox import Sandbox, snippet
from tests.mta.waiting import free_port

_CONFIGURATION = """\
options {{
  filters = "";
  tempdir = "/var/tmp";
  disable_hyperscan = true;
  disable_monitoring = true;
  url_tld = "/etc/rspamd/suffixes";
  dns {{ nameserver = ["127.0.0.1:{unused}"]; }}
}}
lang_detection {{ languages_enable = ["en"]; }}
logging {{ type = "console"; level = "info"; }}
actions {{ add_header = 6; reject = 100; }}
modules {{ path = "/usr/share/rspamd/plugins/external_services.lua"; }}
worker "normal" {{ bind_socket = "127.0.0.1:{port}"; count = 1; task_timeout = 8s; }}
external_services {{
  .include "/etc/rspamd/local.d/external_services.conf"
}}
.include "/etc/rspamd/local.d/groups.conf"
"""


class Rspamd(Sandbox):
    command = ("rspamd", "--no-fork", "--insecure", "--config", "/etc/rspamd/test.conf")

    def __init__(self, folder, spamd):
        super().__init__(folder)
        self.port = free_port()
        self.make_folder("var/lib/rspamd")
        self.write("etc/rspamd/suffixes", "test\n")  # the full list takes half a minute to compile
        self.write("etc/rspamd/test.conf", _CONFIGURATION.format(port=self.port, unused=free_port()))
        service = snippet("rspamd/external_services.conf", {11342: spamd})
        self.write("etc/rspamd/local.d/external_services.conf", service)
        self.write("etc/rspamd/local.d/groups.conf", snippet("rspamd/groups.conf"))

    def check(self, data):
        status, body = http(self.port, "/checkv2", data)
        assert status == 200, self.log
        return json.loads(body)

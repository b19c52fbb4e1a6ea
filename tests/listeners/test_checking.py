import socket
import stat

import pytest

from imagespamd.config import Settings
from imagespamd.config_listeners import Listener
from imagespamd.listeners.checking import check_listeners
from imagespamd.listeners.sockets import SocketInUse, open_socket
from tests.mta.waiting import free_port


def faults(**sections):
    settings = Settings.model_validate({"milter": None, "http": None} | sections)
    return [fault for _, fault in check_listeners(settings) if fault]


@pytest.mark.parametrize(
    ("sections", "words"),
    [
        (lambda _: {}, "every listener is off"),
        (lambda at: {"milter": {"listen": f"{at}/no/sock"}}, "create its folder first"),
        (lambda at: {"milter": {"listen": str(at)}}, "exists and is not a socket"),
        (lambda at: {"milter": {"listen": f"{at}/{'x' * 200}"}}, "too long"),
        (lambda at: {"milter": {"listen": f"{at}/s", "group": "no-such"}}, "milter.group: there is no group"),
        (
            lambda at: {"milter": {"listen": f"{at}/s"}, "http": {"listen": f"{at}/s"}},
            "http.listen: milter.listen is",
        ),
        (
            lambda at: {"proxy": {"listen": f"{at}/s", "certificate": at / "no"}},
            "proxy.certificate: cannot load",
        ),
        (
            lambda at: {"proxy": {"listen": f"{at}/s", "relay_tls": "verify", "relay_ca": at / "no"}},
            "proxy.relay_ca: cannot load",
        ),
    ],
)
def test_a_fault_names_its_key_and_leaves_nothing_behind(tmp_path, sections, words):
    [fault] = faults(**sections(tmp_path))
    assert words in str(fault)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("unix", [False, True])
def test_a_socket_in_use_is_left_alone_and_a_stale_one_is_taken(tmp_path, unix):
    listen = str(tmp_path / "s") if unix else f"127.0.0.1:{free_port()}"
    with open_socket("spamd", Listener(listen=listen)) as server:
        [fault] = faults(spamd={"listen": listen})
        assert isinstance(fault, SocketInUse)
        with socket.socket(server.family) as client:
            client.connect(server.getsockname())
    assert faults(spamd={"listen": listen}) == []


def test_a_unix_socket_gets_its_mode(tmp_path):
    with open_socket("spamd", Listener(listen=str(tmp_path / "s"), mode="0606")):
        assert stat.S_IMODE((tmp_path / "s").stat().st_mode) == 0o606

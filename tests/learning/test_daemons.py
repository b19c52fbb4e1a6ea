"""Two real daemons on one PostgreSQL, and every way of reporting to them."""

import json
import smtplib
import socket

import numpy as np
import pytest
import yaml

from imagespamd.config import State
from imagespamd.learning import schema
from imagespamd.learning.store import Store
from imagespamd.model.bundle import Description, load_networks, save_networks
from tests.drawing import encode, message, text_picture
from tests.learning.altering import everything, reencoded
from tests.learning.documents import FAKES, invoice, logo
from tests.learning.dovecot import Dovecot
from tests.learning.made_up import rows
from tests.learning.postgres import PASSWORD
from tests.mta.daemon import Daemon, http
from tests.mta.milter_client import MilterClient
from tests.mta.sandbox import USERS
from tests.mta.sink import Sink
from tests.mta.waiting import wait_for

TOKEN = {"Authorization": "Bearer sesame"}
MINUTES = "Minutes of the garden club\nThe roses were pruned on Monday\nand the shed has a new door."
MENU = "Lunch this week\nTomato soup with fresh bread\nLentil stew or baked cod, then\napple crumble"
AGENDA = (
    "Agenda\nReview the build failures from last night\nPlan the office move\nAny other business, and dates"
)


@pytest.fixture(scope="module")
def dovecot(tmp_path_factory):
    with Dovecot(tmp_path_factory.mktemp("d")) as dovecot:
        yield dovecot


@pytest.fixture(scope="module")
def daemons(tmp_path_factory, postgres, dovecot):
    """The second has another model and another OCR engine, as after an upgrade."""
    folder = tmp_path_factory.mktemp("upgraded")
    networks, description, _ = load_networks(None)
    save_networks(folder / "next.pt", networks, Description(**vars(description) | {"version": "next"}))
    shared = {"state": {"url": postgres.new_database()}, "http": {"token": "sesame"}}
    with Sink() as sink:
        spamd = {"listen": f"unix:{dovecot.socket}", "group": USERS["smmsp"]}
        first = Daemon(tmp_path_factory.mktemp("first"), sink.port, spamd=spamd, **shared)
        upgraded = {"model": {"path": str(folder / "next.pt")}, "ocr": {"engine": "pytesseract"}}
        with first, Daemon(folder, **shared, **upgraded) as second:
            yield first, second


def post(daemon, path, data, headers=TOKEN):
    status, body = http(daemon.ports["http"], path, data, headers)
    return json.loads(body) if status == 200 else status


def is_known_spam(daemon, image):
    return "SITE_SPAM" in post(daemon, "/scan", encode(image))["tests"]


def tell(address, *headers, body=b"Subject: nothing\r\n\r\n"):
    with socket.socket(socket.AF_INET if isinstance(address, tuple) else socket.AF_UNIX) as client:
        client.connect(address)
        head = "\r\n".join(["TELL SPAMC/1.5", f"Content-length: {len(body)}", *headers, "", ""])
        client.sendall(head.encode() + body)
        return client.makefile().read().split(" ", 1)[1].strip()


def test_either_daemon_learns_for_both_across_an_upgrade(daemons):
    original = text_picture(MINUTES)
    copy = everything(original, np.random.default_rng(0))
    for teacher, pupil in (daemons, daemons[::-1]):
        assert not is_known_spam(pupil, copy)  # and now it is cached
        learned = post(teacher, "/learn/spam", message(encode(original)))
        assert learned == {"changed": 1, "unchanged": 0, "passed_over": 0}
        assert is_known_spam(teacher, copy)
        wait_for(lambda pupil=pupil: is_known_spam(pupil, copy), "the other daemon")
        assert post(pupil, "/learn/forget", encode(original))["changed"] == 1
        wait_for(lambda teacher=teacher: not is_known_spam(teacher, copy), "the other daemon")
    assert all(each.metric("imagespamd_store_up") == 1 and PASSWORD not in each.log for each in daemons)


def test_http_refusals(daemons):
    picture = encode(logo())
    assert post(daemons[0], "/learn/spam", picture, {}) == 401
    assert post(daemons[0], "/learn/junk", picture) == post(daemons[0], "/learn", picture) == 404
    assert post(daemons[0], "/learn/spam", b"") == 400
    for query in ("reporter=", "user=ann", "reporter=ann&reporter=root"):
        assert post(daemons[0], f"/learn/spam?{query}", picture) == 400
    assert post(daemons[0], "/learn/spam?reporter=ann", picture)["passed_over"] == 1


def test_tell_from_spamc(daemons, dovecot):
    def spamc(kind):
        command = "spamc", "-U", "/run/imagespamd/spamd.sock", "-x", "-L", kind, "-u", "root"
        return dovecot.run(*command, input=message(encode(text_picture(MENU)))).stdout.decode()

    assert "successfully" in spamc("spam")
    assert "already" in spamc("spam")
    assert is_known_spam(daemons[0], text_picture(MENU))
    assert "successfully" in spamc("forget")
    assert not is_known_spam(daemons[0], text_picture(MENU))
    path, spam = str(dovecot.socket), "Message-class: spam"
    assert tell(("127.0.0.1", daemons[1].ports["spamd"]), spam, "Set: local") == "77 EX_NOPERM"
    assert tell(path, spam, "Set: remote") == "69 EX_UNAVAILABLE"
    assert tell(path, "Set: local") == tell(path, spam, "Set: local", "Remove: local") == "76 EX_PROTOCOL"


def test_moving_mail_in_dovecot_reports_it(daemons, dovecot):
    daemon, original, rng = daemons[0], text_picture(AGENDA), np.random.default_rng(0)
    first, second = (message(encode(reencoded(original, rng))) for _ in range(2))

    def moved(user, mail, source, target):
        before = daemon.log.count("via=spamd")
        dovecot.move(user, mail, source, target)
        wait_for(lambda: daemon.log.count("via=spamd") > before, "a report", lambda: dovecot.log + daemon.log)
        return is_known_spam(daemon, original)

    assert not moved("ann@example.test", first, "INBOX", "Junk")
    dovecot.move("ann@example.test", first, "Junk", "Papierkorb")
    assert moved("bob@example.test", second, "INBOX", "Junk")
    assert daemon.metric("imagespamd_reports_total", label="ham") == 0
    assert not moved("bob@example.test", second, "Junk", "INBOX")


def test_the_command_line_reaches_mail_and_the_sender_is_recorded(daemons, imagespamd, tmp_path):
    daemon, fake = daemons[0], invoice(**FAKES["figures"])
    copy = message(encode(reencoded(fake, np.random.default_rng(0))))
    for folder in ("cur", "new"):
        (tmp_path / "Junk" / folder).mkdir(parents=True)
    (tmp_path / "Junk/cur/1").write_bytes(message(encode(logo()), encode(fake)))
    (tmp_path / "mbox").write_bytes(
        b"From a Mon Jan  4 12:00:00 2027\n".join([b"", message(), message(encode(logo()))])
    )
    done = imagespamd("learn", "spam", "--config", daemon.config, "Junk", "mbox", "missing")
    assert (done.returncode, done.stderr) == (2, "imagespamd: missing: No such file or directory\n")
    assert [line.split(" (")[0].split(" in ")[0] for line in done.stdout.splitlines()] == [
        "Junk/cur/1: learned 1 picture as spam, passed over 1 picture",
        "mbox:1: no pictures",
        "mbox:2: passed over 1 picture",
        "1 picture changed",
    ]
    wait_for(lambda: is_known_spam(daemon, fake), "the daemon")
    with smtplib.SMTP("127.0.0.1", daemon.ports["proxy"]) as client:
        client.sendmail("Forger@example.test", "user@example.test", copy)
    wait_for(lambda: "via=proxy" in daemon.log, "the log line")
    assert "SITE_SPAM" in next(line for line in daemon.log.splitlines() if "via=proxy" in line)
    with MilterClient(daemon.ports["milter"]) as client:
        client.submit(copy)
        assert b"SITE_SPAM" in client.answer()
    store = Store(State(**daemon.settings["state"]))
    senders = {("forger@example.test", None), ("sender@example.test", "192.0.2.1")}
    wait_for(lambda: senders <= {(row.sender, row.client) for row in rows(store, schema.sightings)}, "rows")
    assert not rows(store, schema.previews) and not any(row.looks for row in rows(store, schema.pictures))

    for name, data in {"copy": copy, "logo": encode(logo()), "real": encode(invoice())}.items():
        (tmp_path / name).write_bytes(data)
    done = imagespamd("scan", "--json", "--config", daemon.config, "copy", "logo", "real")
    reports = [json.loads(line) for line in done.stdout.splitlines()]
    assert ["SITE_SPAM" in report["tests"] for report in reports] == [True, False, False]
    assert reports[0] | {"path": "-"} == post(daemon, "/scan", copy)


def test_a_daemon_starts_filters_and_stops_while_the_server_is_frozen(postgres, tmp_path):
    daemon = Daemon(tmp_path, state={"url": postgres.new_database()})
    with postgres.frozen():
        with daemon:
            assert post(daemon, "/scan", encode(logo()))["status"] == "scanned"
            assert post(daemon, "/learn/spam", encode(logo())) == 403
            assert daemon.metric("imagespamd_store_up") == 0
        assert daemon.process.returncode == 0


def test_commands_with_no_writable_state_directory(command, tmp_path):
    (tmp_path / "site.yaml").write_text(yaml.safe_dump({"state": {"directory": "site.yaml/state"}}))
    done = command("learn", "ham", "--config", "site.yaml", "site.yaml")
    assert done.exit_code == 2
    assert "cannot use the store" in done.stderr and "set state.directory" in done.stderr

"""Rspamd, SpamAssassin, spamc and Sieve, set up by their shipped snippets; and one score everywhere."""

import itertools
import json
import re

import pytest

from tests.mta.daemon import http
from tests.mta.postfix import Postfix
from tests.mta.rspamd import Rspamd
from tests.mta.samples import FORGED, ham, large, spam
from tests.mta.sandbox import Sandbox, snippet
from tests.mta.sending import GTUBE, marked, plain, send, status_of
from tests.mta.waiting import free_port


@pytest.fixture
def machine(tmp_path):
    return Sandbox(tmp_path)


@pytest.fixture
def spamc(machine, daemon):
    def run(*options, input=b""):
        server = ("-d", "127.0.0.1", "-p", daemon.ports["spamd"], "-t", 120)
        return machine.run("spamc", *server, *options, input=input, check=False)

    return run


@pytest.fixture
def filtered(daemon, sink):
    def through_the_proxy(data):
        mark, data = marked(data)
        send(daemon.ports["proxy"], data)
        return sink.receive(mark).data

    return through_the_proxy


def score_by_http(daemon, data):
    return json.loads(http(daemon.ports["http"], "/scan", data)[1])["score"]


def as_in_a_dry_run(data):
    return data.replace(b"\r\nX-Spam-Flag", b"\r\n\tdry-run=tag\r\nX-Spam-Flag", 1)


def with_a_lie_below(data):
    return data.replace(b"\r\nSubject:", b"\r\nX-Imagespamd-Status: No, dry-run=tag\r\nSubject:", 1)


def test_every_interface_gives_the_same_score(tmp_path, daemon, sink, spamc, imagespamd):
    mail = dict(map(marked, [spam(), ham(), spam(3), ham(4), plain(), plain(GTUBE + b"\r\n")]))
    for number, data in enumerate(mail.values()):
        (tmp_path / f"{number}.eml").write_bytes(data)
    scan = imagespamd("scan", "--json", "--config", daemon.config, *(f"{n}.eml" for n in range(len(mail))))
    assert scan.returncode == 1, scan.stderr
    with Postfix.with_milter(tmp_path, sink.port, daemon.ports["milter"]) as postfix:
        for (mark, data), line in zip(mail.items(), scan.stdout.splitlines(), strict=True):
            send(postfix.port, data)
            send(daemon.ports["proxy"], data)
            spamc("-c", input=data)
            expected = json.loads(line)
            assert json.loads(http(daemon.ports["http"], "/scan", data)[1]) == expected | {"path": "-"}
            lines = [line for line in daemon.log.splitlines() if mark.decode() in line]
            scores = {re.search(r"via=(\w+)", line)[1]: re.search(r"score=(\S+)", line)[1] for line in lines}
            assert scores == dict.fromkeys(["milter", "proxy", "spamd", "http"], f"{expected['score']:.2f}")


def test_spamc_checks_and_filters(spamc, daemon):
    assert spamc("-K").returncode == 0
    assert spamc("-c", input=ham()).returncode == 0
    checked = spamc("-c", input=spam())
    assert checked.returncode == 1
    score, required = map(float, checked.stdout.split(b"/"))
    assert (score, required) == (pytest.approx(score_by_http(daemon, spam()), abs=0.1), 5)
    assert spamc("-y", input=plain(GTUBE + b"\r\n")).stdout.strip() == b"GTUBE"
    assert b"X-Imagespamd-Action: tag" in spamc("-R", input=spam()).stdout
    assert b"X-Imagespamd" not in spamc("-r", input=ham()).stdout


@pytest.mark.parametrize("options", [(), ("--headers",)])
def test_spamc_keeps_a_stored_message_as_it_is(spamc, options):
    from_line, stored = b"From sender@example.test Mon Mar  2 10:00:00 2026\n", spam().replace(b"\r\n", b"\n")
    result = spamc(*options, input=from_line + FORGED.replace(b"\r\n", b"\n") + stored).stdout
    assert result.startswith(from_line + b"X-Imagespamd-Status: Yes, ")
    assert result.endswith(b"autolearn=disabled\n" + stored)
    assert b"\r" not in result


def test_spamc_takes_large_mail_with_its_size_option(spamc):
    assert status_of(spamc("-s", 10**8, input=large(2)).stdout).startswith("Yes")


def test_rspamd_adds_our_score_and_not_a_forged_one(tmp_path, daemon):
    lie = b"X-Spam-Status: Yes, score=50.0 required=5.0 tests=LIE autolearn=no\r\n"
    with Rspamd(tmp_path, daemon.ports["spamd"]) as rspamd:
        expected = pytest.approx(score_by_http(daemon, spam()), abs=0.1)
        lies = (b"", lie, b"X-Note: " + lie.replace(b"50.0", b"-5.0"))
        for forged, padding in itertools.product(lies, (b"", b"X-Padding: x\r\n" * 1000)):
            assert rspamd.check(forged + padding + plain())["score"] == 0
            result = rspamd.check(forged + padding + spam())
            assert result["symbols"]["IMAGESPAMD"]["score"] == expected
            assert result["action"] == "add header"
        assert rspamd.check(ham())["action"] == "no action"


def test_rspamd_passes_mail_while_the_daemon_is_down(tmp_path):
    with Rspamd(tmp_path, free_port()) as rspamd:
        result = rspamd.check(spam())
    assert (result["action"], result["score"], list(result["symbols"])) == (
        "no action",
        0,
        ["IMAGESPAMD_FAIL"],
    )


def test_spamassassin_scores_our_header(machine, filtered):
    machine.write("var/rules/imagespamd.cf", snippet("spamassassin/imagespamd.cf"))
    machine.write("var/site/init.pre", "loadplugin Mail::SpamAssassin::Plugin::Check\n")
    machine.write("var/site/local.cf", "use_bayes 0\nreport_safe 0\nadd_header all Tests _TESTS_\n")
    mail = [with_a_lie_below(filtered(spam())), filtered(ham()), as_in_a_dry_run(filtered(spam())), spam()]
    for number, data in enumerate(mail):
        machine.write(f"var/mail/{number}", f"X-Number: {number}\r\n{data.decode()}")
    options = ("--local", "--nocreate-prefs", "-C", "/var/rules", "--siteconfigpath", "/var/site")
    output = machine.run("spamassassin", *options, "/var/mail").stdout.decode()
    hits = re.findall(r"X-Spam-Tests: (\S+).*?X-Number: (\d)", output, re.DOTALL)
    expected = ["IMAGESPAMD_SPAM,IMAGESPAMD_SURE", "none", "none", "none"]
    assert {int(number): tests for tests, number in hits} == dict(enumerate(expected))


def test_sieve_files_only_spam(machine, filtered):
    machine.write("var/imagespamd.sieve", snippet("sieve/imagespamd.sieve"))
    machine.write(
        "var/dovecot.conf", "mail_uid = nobody\nmail_gid = nobody\nmail_location = maildir:/var/tmp/mail\n"
    )
    machine.make_folder("var/tmp", mode=0o777)

    def folder_for(data):
        machine.write("var/message", data.decode())
        output = machine.run("sieve-test", "-c", "/var/dovecot.conf", "/var/imagespamd.sieve", "/var/message")
        return re.findall(r"store message in folder: (\w+)", output.stdout.decode())

    assert folder_for(with_a_lie_below(filtered(spam()))) == ["Junk"]
    for data in (filtered(ham()), as_in_a_dry_run(filtered(spam())), spam()):
        assert folder_for(data) == ["INBOX"]

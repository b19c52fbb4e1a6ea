"""compare-text, train-context and eval --cost. In this process, which has their slow imports already."""

import mailbox
import re

import pytest
from typer.testing import CliRunner

from imagespamd.cli.main import app
from imagespamd.context.model_file import load_context_model
from tests.drawing import message
from tests.letters import prose


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.fixture
def mail(tmp_path):
    """Spam in an mbox, half of it to undisclosed recipients, and ham in a Maildir."""
    (tmp_path / "mail/spam").mkdir(parents=True)
    spam, ham = mailbox.mbox(tmp_path / "mail/spam/Junk"), mailbox.Maildir(tmp_path / "mail/ham")
    (tmp_path / "mail/ham/dovecot-uidlist").write_text("3 V1 N2\n")
    for seed in range(30):
        hidden = {"To": "undisclosed-recipients:;"} if seed % 2 else {}
        spam.add(message(body=prose("spam", seed), headers=hidden))
        ham.add(message(body=prose("ham", seed)))
    spam.close()
    return tmp_path / "mail"


def test_classifiers_are_compared_on_mailboxes(mail):
    done = run("compare-text", mail, "--only", "naive-bayes", "--folds", 2, "--cost", 1)
    assert "30 spam and 30 ham, in 2 folds" in done.stdout
    assert re.search(r"\| 1 +\| naive-bayes \| (29|30)/30 +\| 0/30 ", done.stdout)


def test_a_site_fits_its_own_curves(mail, tmp_path):
    done = run("train-context", mail, "--output", tmp_path / "own.zip")
    assert done.exit_code == 0, done.output
    own = load_context_model(tmp_path / "own.zip")
    assert own.network["MSG_HIDDEN_RECIPIENTS"](1) > 1 and "MSG_SHOUTING" not in own.network
    assert own.network["SITE_TRUST"] == load_context_model(None).network["SITE_TRUST"]


def test_thresholds_are_recommended_by_cost(tmp_path):
    scores = {"ham": [0] * 95 + [1, 2, 3, 4, 5.5], "spam": [0] * 10 + [7] * 20 + [15] * 70}
    lines = ["file,label,score"]
    for label, listed in scores.items():
        for number, score in enumerate(listed):
            (tmp_path / f"{label}{number}").write_text(f"{label} {number}")
            lines.append(f"{label}{number},{label},{score}")
    (tmp_path / "manifest.csv").write_text("\n".join(lines))
    costs = "--cost", 999, "--cost", 9
    done = run("eval", tmp_path, "--scores", tmp_path / "manifest.csv", "--out", tmp_path / "out", *costs)
    assert re.search(r"\| 9 +\| tag +\| In use: 5 +\| 90/100 +\| 1/100 +\| 98.100% +\| 5.26 ", done.stdout)
    tag, reject = map(float, re.search(r"thresholds: {tag: (.*), reject: (.*)}", done.stdout).groups())
    assert 5.5 < tag <= 7 and 10 <= reject <= 15
    assert "too few to show" in done.stdout
    assert (tmp_path / "out/contributions.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "arguments, complaint",
    [
        (("eval", "--cost", "nan"), "--cost is from"),
        (("eval", *(f"--cost={cost}" for cost in range(1, 5))), "three times at most"),
        (("compare-text", "--only", "svm"), "choose from naive-bayes"),
    ],
)
def test_a_bad_option_is_refused_before_any_work(mail, monkeypatch, arguments, complaint):
    monkeypatch.chdir(mail.parent)
    done = run(*arguments, mail)
    assert done.exit_code == 2 and complaint in done.stderr

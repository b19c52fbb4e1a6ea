import subprocess
import sys

import pytest
import yaml

from imagespamd.learning import refitting
from imagespamd.learning.survey import Survey
from imagespamd.learning.trial import is_held_back
from tests.learning.made_up import changed, site_tests
from tests.learning.made_up_site import label, picture, receive

on_sqlite = pytest.mark.parametrize("settings", ["sqlite"], indirect=True)
NEW_LURE = picture("new lure", score=2.5, kind="lure")


def arrive(store, name, count, kind, score, **traits):
    pictures = [picture(f"{name} {number}", score=score, kind=kind, **traits) for number in range(count)]
    for start in range(0, count, 20):
        receive(store, *pictures[start : start + 20])
    return pictures


@pytest.fixture
def lures(store):
    label(store, arrive(store, "receipt", 30, "paper", 2.5), "ham")
    label(store, lures := arrive(store, "lure", 30, "lure", 2.5), "spam")
    return lures


def refit(store, settings):
    return refitting.refit(Survey(store, settings))


def in_use(store):
    return [each["id"] for each in refitting.history(store) if each["active"]]


@pytest.mark.parametrize("learner", ["svm", "gp"])
def test_a_promoted_model_catches_new_spam_of_its_kind_and_is_rolled_back(store, settings, lures, learner):
    settings = changed(settings, review={"learner": learner})
    assert site_tests(store, settings, NEW_LURE) == {}
    assert refit(store, settings).startswith("Promoted model 1")
    assert site_tests(store, settings, NEW_LURE)["SITE_MODEL"] >= 2.5
    assert site_tests(store, settings, picture("new receipt", score=2.5, kind="paper")) == {}
    assert site_tests(store, settings, picture("new lure", score=2.5, kind="lure", looks_from="other")) == {}
    assert refit(store, settings).startswith("Nothing new")

    label(store, arrive(store, "later", 8, "paper", 0), "ham")
    assert refit(store, settings).startswith("Promoted model 2")
    assert "model 1 is now in use" in refitting.roll_back(store)
    assert refit(store, settings).startswith("Nothing new") and in_use(store) == [1]  # the timer's next run
    assert "no site model" in refitting.roll_back(store)
    assert site_tests(store, settings, NEW_LURE) == {}
    assert "nothing to roll back" in refitting.roll_back(store)


@on_sqlite
def test_looks_alone_never_tag(store, settings, lures):
    refit(store, settings)
    real_invoice = picture("real", score=0.5, kind="lure")
    assert 0.5 + site_tests(store, settings, real_invoice)["SITE_MODEL"] < settings.thresholds.tag


@on_sqlite
def test_held_back_false_alarms_withdraw_a_model_and_stop_the_next(store, settings, lures):
    refit(store, settings)
    twins = [each for each in arrive(store, "twin", 12, "lure", 3) if is_held_back([each.traits])]
    label(store, twins, "ham")
    outcome = refit(store, settings)
    assert outcome.startswith("Withdrew model 1") and "Not promoted" in outcome and in_use(store) == []


@on_sqlite
def test_a_model_that_catches_less_is_not_promoted(store, settings, lures):
    refit(store, settings)
    label(
        store,
        [each for each in arrive(store, "twin", 40, "lure", 0) if not is_held_back([each.traits])],
        "ham",
    )
    assert refit(store, settings).startswith("Not promoted") and in_use(store) == [1]


@on_sqlite
def test_a_model_that_would_flag_much_unlabelled_mail_is_not_promoted(store, settings, lures):
    arrive(store, "screenshot", 20, "lure", 3)
    assert "would newly flag 20 of 20" in refit(store, settings) and in_use(store) == []


@on_sqlite
def test_forgotten_labels_leave_the_model(store, settings, lures):
    refit(store, settings)
    label(store, lures, None)
    assert "Too few labels" in refit(store, settings)
    assert site_tests(store, settings, NEW_LURE) == {}


@on_sqlite
def test_one_campaign_labelled_in_bulk_is_one_example(store, settings):
    label(store, arrive(store, "receipt", 30, "paper", 0), "ham")
    receive(store, *(copies := [picture("lure", copy, kind="lure") for copy in range(20)]))
    label(store, copies, "spam")
    assert refit(store, settings).startswith("Too few labels: 1 spam and 30 legitimate")


@on_sqlite
def test_the_command_suits_a_timer(store, settings, lures, command, tmp_path):
    site = {"state": {"directory": str(settings.state.directory)}, "review": {"token": "x" * 16}}
    (tmp_path / "site.yaml").write_text(yaml.safe_dump(site))
    runs = [command("refit", *each) for each in ([], ["-c", "site.yaml"], ["-c", "site.yaml", "--rollback"])]
    assert [(each.exit_code, each.stdout.split()[0]) for each in runs] == [
        (0, "Nothing"),
        (0, "Promoted"),
        (0, "Rolled"),
    ]


def test_serving_a_model_loads_no_scikit_learn():
    code = "import sys, imagespamd.daemon, imagespamd.learning.site_model; sys.exit('scipy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0

import json

import pytest
import yaml

from imagespamd.learning.access_map import access_map
from imagespamd.learning.campaigns import SOURCES, count_sources, find_campaigns, standing_of
from imagespamd.learning.survey import Survey
from tests.learning.made_up_site import label, picture, receive, unlike_any
from tests.mta.postfix import Postfix

on_sqlite = pytest.mark.parametrize("settings", ["sqlite"], indirect=True)


def send(store, campaign, count, score=8.0, first=0, **envelope):
    for copy in range(first, first + count):
        receive(store, picture(campaign, copy, score), **envelope)


def listed(store, settings, kind):
    survey = Survey(store, settings)
    return [line.split("\t")[0] for line in access_map(survey, find_campaigns(survey), kind, "REJECT")][1:]


def test_campaigns_come_largest_first_with_their_sources(store, settings):
    send(store, "pills", 3, client="203.0.113.5", sender="A@Pills.example")
    send(store, "pills", 2, first=3, client="2001:db8::5", sender="")
    for _ in range(7):
        receive(store, picture("news", score=0), picture("logo", telling=False), client=None, sender=None)
    send(store, "once", 1)
    send(store, "last month", 9, days_ago=20)

    survey = Survey(store, settings)
    news, pills = find_campaigns(survey)

    assert (len(news.messages), len(news.pictures), standing_of(survey, news.sample)) == (7, 1, "unjudged")
    assert (len(pills.messages), len(pills.pictures), standing_of(survey, pills.sample)) == (5, 5, "spam")
    assert [count_sources(pills.messages, kind) for kind in SOURCES] == [
        {"203.0.113.5": 3, "2001:db8::5": 2},
        {"203.0.113.0/24": 3, "2001:db8::/64": 2},
        {"a@pills.example": 3},
        {"pills.example": 3},
    ]
    assert len(find_campaigns(Survey(store, settings, days=30))[0].messages) == 9


def test_bulk_is_listed_only_once_it_is_reported(store, settings):
    send(store, "quiet", 12, score=0)
    assert listed(store, settings, "clients") == []
    label(store, [picture("quiet")], "spam")
    assert listed(store, settings, "clients") == ["203.0.113.1"]
    label(store, [picture("quiet")], None)
    assert listed(store, settings, "clients") == []


@on_sqlite
def test_only_sources_of_nothing_but_spam_are_listed(store, settings):
    send(store, "pills", 3, client="203.0.113.1")
    send(store, "pills", 3, client="203.0.113.2")  # shared with honest mail, weeks ago
    receive(store, picture("receipt", score=0), client="203.0.113.2", days_ago=20)
    send(store, "pills", 2, client="203.0.113.3")  # too few
    send(store, "pills", 3, client="203.0.113.4", authenticated=True)
    send(store, "pills", 3, client="192.168.0.5")
    for copy in range(50, 53):  # in the cluster, but with nothing against it
        receive(store, unlike_any(picture("pills", copy, score=0)), client="203.0.113.6")
    send(store, "cleared", 3, client="203.0.113.7")
    label(store, [picture("cleared", copy) for copy in range(3)], "ham")
    send(store, "pills", 3, client="198.51.100.1")  # one address is not a network

    assert listed(store, settings, "clients") == ["198.51.100.1", "203.0.113.1"]
    assert listed(store, settings, "networks") == []
    send(store, "pills", 1, client="198.51.100.2")
    assert listed(store, settings, "networks") == ["198.51.100.0/24"]


@on_sqlite
def test_postfix_finds_what_is_listed_and_nothing_else(store, settings, tmp_path):
    senders = [
        "a.b+c@pills.example",
        "d@pills.example",
        "x@co.uk",
        "y@co.uk",
        "",
        "x@com",
        "y@com",
        "./ OK #@x.example",
    ]
    for number, sender in enumerate(senders):
        send(
            store,
            "pills",
            3,
            sender=sender,
            client=f"2001:db8::{number}" if number % 2 else f"203.0.113.{number}",
        )
    queries = {
        ("clients", "cidr"): (["203.0.113.2", "2001:db8::1"], ["203.0.113.20", "2001:db8::2"]),
        ("networks", "cidr"): (["203.0.113.20", "2001:db8::2"], ["203.0.114.2"]),
        ("senders", "regexp"): (["A.b+c@pills.example"], ["axbbc@pills.example", "dd@pills.example", "<>"]),
        ("domains", "regexp"): (
            ["e@pills.example"],
            ["e@bank.co.uk", "e@pills.example.org", "e@example.com"],
        ),
    }
    postfix, survey = Postfix(tmp_path, 1), Survey(store, settings)
    for (kind, table), (hits, misses) in queries.items():
        postfix.write(
            "etc/postfix/map", "\n".join(access_map(survey, find_campaigns(survey), kind, "REJECT"))
        )
        found = postfix.run(
            "postmap", "-q", "-", f"{table}:/etc/postfix/map", input="\n".join(hits + misses + [""]).encode()
        )
        assert (found.stdout.decode().splitlines(), found.stderr) == (
            [f"{each}\tREJECT" for each in hits],
            b"",
        )


@on_sqlite
def test_the_command(store, settings, command, tmp_path):
    (tmp_path / "site.yaml").write_text(
        yaml.safe_dump({"state": {"directory": str(settings.state.directory)}})
    )
    absent = command("campaigns", "-c", "site.yaml")
    assert absent.exit_code == 2 and "there is no store" in absent.stderr and store.is_absent
    send(store, "pills", 3, sender="\u202eevil@example.test")

    table = command("campaigns", "-c", "site.yaml").stdout
    assert table.splitlines()[1].split()[:4] == ["3", "3", "spam", "8.0"] and "\\u202eevil@" in table
    assert json.loads(command("campaigns", "-c", "site.yaml", "--json").stdout)["clients"] == {
        "203.0.113.1": 3
    }
    exported = command("campaigns", "-c", "site.yaml", "--access-map", "clients").stdout
    assert exported.splitlines()[1:] == ["203.0.113.1\tWARN source of picture spam"]

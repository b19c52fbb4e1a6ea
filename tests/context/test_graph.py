"""From mail as it is written to the signals of trust and distrust."""

import pytest

from imagespamd.context.evidence import Context
from imagespamd.context.graph import Mail, rank_site
from imagespamd.context.network import DISTRUST, TRUST
from imagespamd.context.reputation import Reputation
from tests.letters import proven, ties_of

EVIL, NEW, BANK = "https://evil.example/login", "https://new.example/a", "https://www.firstbank.example/help"


def judge(mail=(), trusted=(), distrusted=()):
    reputation = Reputation({}, *rank_site(mail, set(trusted), set(distrusted)))

    def signals(*links, **more):
        found = reputation.signals(Context(ties_of(*links, **more)))
        return found[TRUST], found[DISTRUST]

    return signals


def spam(*links, **more):
    return Mail(ties_of(*links, **more), 1, "spam")


@pytest.mark.parametrize("others", [0, 200])
def test_a_new_domain_that_shares_a_campaign_with_spam_is_distrusted(others):
    links = [NEW, *(f"https://rotated{number}.example/" for number in range(others))]
    copies = [Mail(ties_of(link), 1, "doubtful") for link in links]
    apart = Mail(ties_of("https://apart.example/"), 2, "doubtful")
    for signals in (
        judge([spam(EVIL), *copies, apart]),
        judge([Mail(ties_of(EVIL), 1, "doubtful"), *copies[:1], apart], distrusted=["evil.example"]),
    ):
        assert signals(NEW)[1] > 0.3
        assert signals("https://apart.example/") == (0, 0)


@pytest.mark.parametrize(
    "place",
    [
        {"targets": ("HTTPS://Sub.Evil.Example:8080/x",)},
        {"targets": ("https://firstbank.example@evil.example\\x",)},
        {"text": "Type www.evil.example, now"},
    ],
)
def test_a_link_counts_wherever_it_stands_and_however_it_is_spelt(place):
    assert judge([spam(**place)])(EVIL)[1] > 0.8
    assert judge([spam(EVIL)])(**place)[1] > 0.8


@pytest.mark.parametrize(
    "mail, trusted",
    [
        ([spam(EVIL, text="Your account at www.firstbank.example")], []),
        ([spam(BANK, targets=(EVIL,))], []),
        ([spam(EVIL, BANK, headers={"From": "service@firstbank.example"})], []),
        ([spam(EVIL, BANK, headers={"From": "First Bank <a@other.example>"})], []),
        ([spam(EVIL, BANK, headers={"To": "clerk@firstbank.example"})], []),
        ([spam(EVIL, BANK, headers={"List-Post": "<mailto:talk@lists.firstbank.example>"})], []),
        ([spam(EVIL, BANK)], ["online.firstbank.example"]),
        ([spam(EVIL, BANK), Mail(ties_of(BANK), 2, "ham")], []),
        ([spam(EVIL, BANK), *(Mail(ties_of(BANK), 2, "clean", day) for day in range(3))], []),
        (
            [spam(EVIL, BANK), Mail(ties_of(BANK, headers=proven("a@friend.example")), 2, "clean")],
            ["friend.example"],
        ),
    ],
    ids="printed decoration forged posed-as recipient footer listed reported history vouched".split(),  # noqa: SIM905
)
def test_spam_that_names_a_bank_does_not_taint_it(mail, trusted):
    signals = judge(mail, trusted)
    assert signals(BANK) == (0, 0)
    assert signals(EVIL)[1] > 0.4


def test_a_bank_that_was_tainted_all_the_same_can_still_link_to_itself():
    signals = judge([spam(BANK)])
    assert signals(BANK)[1] > 0.8
    assert signals(BANK, headers=proven("news@firstbank.example")) == (0, 0)


@pytest.mark.parametrize(
    "abused, neighbour",
    [
        ("https://docs.google.com/forms/d/abc", "https://docs.google.com/forms/d/xyz"),
        ("https://www.google.de/url?q=abc", "https://www.google.de/maps"),
        ("https://bit.ly/abc", "https://bit.ly/xyz"),
        ("https://evil.pages.dev/", "https://honest.pages.dev/"),
        ("https://evil.co.uk/", "https://honest.co.uk/"),
        ("http://192.0.2.1/", "http://198.51.2.1/"),
    ],
)
def test_spam_on_a_shared_host_taints_only_its_own_place(abused, neighbour):
    signals = judge([spam(abused)])
    assert signals(abused)[1] > 0.8
    assert signals(neighbour) == (0, 0)


def test_only_a_proven_sender_is_trusted():
    signals = judge([Mail(ties_of(headers=proven("ann@gmail.com")), 1, "ham")], ["firstbank.example"])
    assert signals(headers=proven("news@mail.firstbank.example")) == (1, 0)
    assert signals(headers=proven("ann@gmail.com")) == (1, 0)
    assert signals(headers=proven("bob@gmail.com")) == (0, 0)
    assert signals(BANK, headers=proven("a@evil.example")) == (0, 0)
    assert signals(headers={"From": "news@firstbank.example"}) == (0, 0)
    forged = {
        "From": "news@firstbank.example",
        "Authentication-Results": "other; dmarc=pass header.from=firstbank.example",
    }
    assert signals(headers=forged) == (0, 0)


def test_trust_fades_along_links():
    linking = Mail(ties_of("https://supplier.example/", headers=proven("a@friend.example")), 1, "clean")
    linked = Mail(ties_of(headers=proven("b@supplier.example")), 2, "clean")
    assert 0.3 < judge([linking, linked], ["friend.example"])(headers=proven("b@supplier.example"))[0] < 0.7


def test_trusted_links_do_not_dilute_a_distrusted_one():
    assert judge([], ["firstbank.example"], ["evil.example"])(BANK, "https://a.evil.example/") == (0, 1)


def test_spam_accuses_a_proven_sender_but_neither_a_forged_one_nor_her_other_links():
    ann = proven("ann@friend.example")
    assert judge([spam(EVIL, headers={"From": "ann@friend.example"})])(headers=ann) == (0, 0)
    signals = judge([spam(EVIL, headers=ann), Mail(ties_of(NEW, headers=ann), 2, "doubtful")])
    assert signals(headers=ann)[1] > 0.4
    assert signals(NEW) == (0, 0)


@pytest.mark.parametrize(
    "one, other",
    [
        ("eve@hotmail.co.uk", "ann@hotmail.co.uk"),
        ("eve@yahoo.fr", "ann@yahoo.fr"),
        ("eve@comcast.net", "ann@comcast.net"),
        ("eve@one.onmicrosoft.com", "ann@other.onmicrosoft.com"),
    ],
)
def test_strangers_at_one_mail_service_share_neither_blame_nor_trust(one, other):
    signals = judge([spam(EVIL, headers=proven(one))])
    assert signals(headers=proven(one))[1] > 0.4
    assert signals(headers=proven(other)) == (0, 0)
    assert judge(trusted=[one.partition("@")[2].removeprefix("one.")])(headers=proven(other)) == (0, 0)

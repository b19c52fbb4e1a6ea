"""The real daemon's page in a real browser."""

import json
from contextlib import closing

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from imagespamd.config import load_settings
from imagespamd.learning import feedback, schema
from imagespamd.learning.store import Store
from tests.drawing import encode
from tests.learning import made_up_site
from tests.learning.browsing import TOKEN, chromium, copies, deliver, settle, sign_in, some_mail
from tests.learning.documents import NOTICE, letter
from tests.learning.made_up import rows
from tests.mta.daemon import Daemon, http

BEARER = {"Authorization": f"Bearer {TOKEN}".encode()}
MARKUP = '"<b id=x>bold</b>"@example.test'


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    with Daemon(
        tmp_path_factory.mktemp("review"), review={"token": TOKEN}, http={"token": "scanning"}
    ) as daemon:
        deliver(daemon, [*some_mail(), (letter(NOTICE), "198.51.100.26", MARKUP)])
        yield daemon


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def store(daemon):
    with closing(Store(load_settings(daemon.config).state)) as store:
        yield store
        feedback.label_pictures(store, list(labels(store)), None)


@pytest.fixture
def page(browser):
    errors = []
    with closing(browser.new_page()) as page:
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        yield page
    assert not errors


def labels(store):
    return {row.picture_id: row.label for row in rows(store, schema.reports) if row.label}


def press(page, key):
    page.keyboard.press(key)
    settle(page)


def shown(page):
    return int(page.locator("#question img").get_attribute("data-id"))


def assert_accessible(page):
    results = Axe().run(page)
    assert not results.violations_count, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_mail_and_changes_need_the_review_token(daemon, store):
    port = daemon.ports["http"]
    for headers in {}, {"Authorization": "Bearer scanning"}, {"Authorization": "Bearer "}:
        assert http(port, "/review/api/previews/1", headers=headers)[0] == 401
        for name in (
            "label",
            "next",
            "picture",
            "campaigns",
            "standings",
            "survey",
            "models",
            "refit",
            "rollback",
        ):
            assert http(port, f"/review/api/{name}", b'{"labels": [[1, "spam"]]}', headers)[0] == 401
    assert not labels(store)
    status, preview = http(port, "/review/api/previews/1", headers=BEARER)
    assert status == 200 and preview.startswith(b"\xff\xd8")  # it came as a PNG


@pytest.mark.parametrize(
    ("name", "body", "status"),
    [
        ("label", b'{"labels": [[1, "junk"]]}', 400),
        ("label", b"\xff{", 400),
        ("picture", b'{"id": 99999999999999999999}', 400),
        ("picture", b'{"id": 9999}', 503),
        ("previews/9999", None, 404),
    ],
)
def test_bad_requests_are_explained(daemon, name, body, status):
    answer = http(daemon.ports["http"], f"/review/api/{name}", body, BEARER)
    assert answer[0] == status and json.loads(answer[1])["error"]


def test_signing_in_and_out(daemon, page):
    sign_in(page, daemon, token="not the right token")
    expect(page.get_by_role("alert")).to_have_text("That is not the review token.")
    assert_accessible(page)
    sign_in(page, daemon)
    expect(page.locator("#question img")).to_be_visible()
    assert not page.context.cookies() and page.url.endswith("/review/")
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_label("Token")).to_be_visible()
    expect(page.locator("img")).to_have_count(0)


def test_one_key_labels_skips_and_undoes(daemon, store, page):
    sign_in(page, daemon)
    expect(page.locator("#question")).to_contain_text("reads like")
    expect(page.locator("#question")).to_contain_text("IMG_WORDS")
    assert (
        page.locator("#question img").evaluate("image => image.decode().then(() => image.naturalWidth)") > 100
    )
    assert_accessible(page)
    asked = []
    for key in "slk":
        asked.append(shown(page))
        press(page, key)
    assert labels(store) == {asked[0]: "spam", asked[1]: "ham"} and shown(page) not in asked
    expect(page.locator("#question")).to_contain_text("least sure")
    for id in reversed(asked):
        press(page, "u")
        assert shown(page) == id
    assert labels(store) == {}
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()

    page.get_by_label("Shortcuts").uncheck()
    press(page, "s")
    assert labels(store) == {}


def test_a_campaign_is_labelled_as_ticked_and_undo_restores_earlier_labels(daemon, store, page):
    page.emulate_media(color_scheme="dark")
    sign_in(page, daemon, "campaigns")
    pills, statements = page.get_by_role("article").all()
    expect(pills).to_contain_text("10 messages")
    expect(pills).to_contain_text("203.0.113.0/24")
    expect(statements).to_contain_text("Not judged")
    expect(statements).to_contain_text(MARKUP)
    ids = [int(each.get_attribute("data-id")) for each in pills.locator("img").all()]

    pills.get_by_role("button", name="Enlarge picture 1").click()
    expect(page.get_by_role("dialog")).to_contain_text("Reasons")
    assert_accessible(page)
    press(page, "l")
    pills.get_by_label("Include picture 2").uncheck()
    press(page, "s")
    assert labels(store) == dict.fromkeys(ids[:1] + ids[2:], "spam") and len(ids) == 8
    expect(pills.get_by_text("Labelled spam")).to_have_count(7)
    page.set_viewport_size({"width": 360, "height": 700})
    assert_accessible(page)
    press(page, "u")
    assert labels(store) == {ids[0]: "ham"}
    pills.get_by_role("button", name="Show all").click()
    expect(pills.get_by_role("button", name="Label 9 spam")).to_be_visible()


def test_a_label_changes_the_next_verdict(daemon, store, page):
    def tests():
        answer = http(
            daemon.ports["http"],
            "/scan",
            encode(copies(letter(NOTICE), 1)[0]),
            {"Authorization": "Bearer scanning"},
        )
        return json.loads(answer[1])["tests"]

    sign_in(page, daemon, "campaigns")
    page.get_by_role("article").nth(1).get_by_role("button", name="Label 1 spam").click()
    settle(page)
    assert "SITE_SPAM" in tests()
    press(page, "u")
    assert "SITE_SPAM" not in tests()


def test_refitting_and_rollback_outlive_the_review_process(daemon, store, page):
    sign_in(page, daemon, "model")
    page.get_by_role("button", name="Refit now").click()
    expect(page.get_by_role("status")).to_contain_text("Too few labels")
    [desk] = [
        each
        for each in daemon.workers("")[0].parent().children()
        if "imagespamd.learning.desk" in each.cmdline()
    ]
    desk.kill()
    desk.wait()
    for kind, label in ("lure", "spam"), ("paper", "ham"):
        pictures = [made_up_site.picture(f"{kind} {number}", score=2.5, kind=kind) for number in range(30)]
        for each in pictures:
            made_up_site.receive(store, each)
        made_up_site.label(store, pictures, label)
    page.get_by_role("button", name="Refit now").click()
    expect(page.get_by_role("heading", name="Model 1 is in use")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Roll back").click()
    expect(page.get_by_role("heading", name="No site model is in use")).to_be_visible()


def test_without_a_token_there_is_no_page(daemon):
    daemon.configure(review={"token": None})
    daemon.reload()
    for path in "/review/", "/review/api/previews/1":
        assert http(daemon.ports["http"], path, headers=BEARER)[0] == 404

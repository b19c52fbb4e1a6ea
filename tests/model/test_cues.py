import pytest

from imagespamd.model.cues import find_cues

MANY_WORDS = "word " * 100


@pytest.mark.parametrize(
    ("text", "links", "payloads", "cues"),
    [
        ("To cancel this order call +1 (888) 555-0142", [], [], {"call-to-cancel"}),
        ("Zum Stornieren rufen Sie 030 5550 1234 an", [], [], {"call-to-cancel"}),
        (f"Call 888-555-0142. {MANY_WORDS} You may cancel online.", [], [], set()),
        ("Call us to cancel order 112-5550142-9988776", [], [], set()),
        ("Tel +1 888 555 0142 or (888) 555-0142", [], [], {"repeated-phone"}),
        ("Send it to bc1qexampleexampleexampleexample000000", [], [], {"wallet"}),
        ("Write to agent@gmail.com for $4,500,000.00", [], [], {"free-mailbox", "fortune"}),
        ("PayPal: view document", ["https://paypal.com.login.example/x"], [], {"lone-link", "foreign-link"}),
        ("PayPal: view document", ["https://paypal.com@login.example/"], [], {"lone-link", "foreign-link"}),
        (
            "PayPal: view document",
            ["https://a@paypal.com:b@login.example/"],
            [],
            {"lone-link", "foreign-link"},
        ),
        (MANY_WORDS, [" http://192.0.2.7./"], [], {"throwaway-link"}),
        (f"PayPal {MANY_WORDS}", ["https://www.paypal.com./help"], [], {"own-link"}),
        (f"PayPal {MANY_WORDS}", ["https://www.paypal.co.uk/help"], [], {"own-link"}),
        ("Pay your fine", [], ["https://pay.leeds.gov.uk/"], {"own-link"}),
        ("Pay your fine", [], ["https://gov.uk.fines.example/"], {"lone-link", "qr-link"}),
        ("PayPal: sign in", ["https://paypal.com/", "https://login.example/"], [], set()),
        ("PayPal: sign in", ["https://paypal.top/"], [], {"lone-link", "foreign-link", "throwaway-link"}),
        ("Microsoft: view document", ["https://forms.office.com/x"], [], {"lone-link"}),
        (MANY_WORDS, ["http://192.0.2.7/#user@example.test"], [], {"throwaway-link", "addressed-link"}),
        ("", [], ["https://shop.example/"], {"qr-link"}),
        ("IBAN CH00 0000", [], ["SPC\n0200\n1"], {"everyday-qr", "trader-details"}),
    ],
)
def test_cues(text, links, payloads, cues):
    assert find_cues(text, links, payloads) == cues

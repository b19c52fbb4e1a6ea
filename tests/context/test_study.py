import base64

import pytest

from imagespamd.context.domains import key_of
from imagespamd.context.model_file import load_context_model
from imagespamd.context.network import INPUTS, TEXT, points_for
from imagespamd.context.wording import passage_of_letter
from imagespamd.extraction.unpack import unpack
from tests.drawing import message
from tests.letters import FRIENDLY, PITCH, context_of

MODEL = load_context_model(None)


def signals(data):
    return {test: value for test, value in context_of(data, MODEL.wording).signals.items() if value}


def mail(content_type, body, subject=b"Hi"):
    return b"Subject: %s\r\nContent-Type: %s\r\n\r\n%s" % (subject, content_type, body)


@pytest.mark.parametrize(
    "subject, body",
    [
        ("Hello", ""),
        ("Invoice", "Please see the attached invoice."),
        ("Re: IMG_2041.JPG", "Sent from my phone"),
        ("Scanned document", "Hello,\n\nPlease find the document attached. Let me know if you have any "
         "questions or need anything else.\n\nKind regards,\nAlex"),
        ("Unterlagen", "Guten Tag,\n\nanbei erhalten Sie wie besprochen die Unterlagen. Bei Fragen "
         "melden Sie sich gern jederzeit.\n\nViele Grüße\nAlex"),
        ("The draft", FRIENDLY),
    ],
)  # fmt: skip
def test_a_neutral_note_is_no_evidence(subject, body):
    assert signals(message(body=body, headers={"Subject": subject})) == {}


def test_the_shipped_classifier_knows_a_pitch():
    assert points_for(TEXT, signals(message(body=PITCH))[TEXT], MODEL.network) > 2


@pytest.mark.parametrize(
    "test, body, headers",
    [
        ("MSG_CALL_TO_CANCEL", "To cancel, call +1 (555) 010-0199", {}),
        ("MSG_FORTUNE", "It is $1,500,000", {}),
        ("MSG_THROWAWAY_LINK", "one two three four five six seven eight nine ten more https://bit.ly/a", {}),
        ("MSG_ONLY_A_LINK", "See https://a.example/", {}),
        ("MSG_BORROWED_BRAND", "", {"From": "PayPal <a@other.example>"}),
        ("MSG_REPLY_ELSEWHERE", "", {"Reply-To": "b@gmail.com"}),
        ("MSG_HIDDEN_RECIPIENTS", "", {"To": "undisclosed-recipients:;"}),
        ("MSG_DISGUISED_LETTERS", "", {"Subject": "Your pаssword"}),
        ("MSG_SHOUTING", "", {"Subject": "READ THIS NOW"}),
        (None, "", {"From": "PayPal <a@paypal.com>", "List-Id": "<a.example>", "Precedence": "bulk"}),
    ],
)
def test_each_shape_has_its_own_signal(test, body, headers):
    assert signals(message(body=body, headers=headers)) == ({test: 1} if test else {})
    assert test is None or test in INPUTS


@pytest.mark.parametrize(
    "data",
    [
        mail(b"text/plain; charset=latin1", "Grüße aus Köln".encode("latin1")),
        mail(b"text/plain; charset=utf-16", "Grüße aus Köln".encode("utf-16")),
        mail(b"text/plain; charset=nonesuch", "Grüße\r\naus Köln".encode(), b"=?utf-8?b?SGk=?="),
        mail(b"text/plain; charset=rot13", "Grüße aus Köln".encode()),
        b"\xef\xbb\xbf" + mail(b"text/plain; charset=us-ascii", "Grüße aus Köln".encode()),
        mail(b"text/plain\r\nContent-Transfer-Encoding: base64", base64.b64encode("Grüße aus Köln".encode())),
        mail(
            b"text/html",
            b"<!DOCTYPE html><title>x</title><p>Gr&uuml;<b>&szlig;</b>e<br>a<!-- -->us</p>K&#246;ln",
        ),
        mail(b"text/html", b'<img src="data:;base64,%s">Gr&uuml;&szlig;e aus K&ouml;ln' % (b"A" * 200_000)),
    ],
    ids=range(8),
)
def test_the_words_are_the_same_however_they_are_sent(data):
    assert passage_of_letter(unpack(data, always_letter=True).letter).split() == [
        "Hi",
        "Grüße",
        "aus",
        "Köln",
    ]


def test_letters_whose_bytes_look_like_tags_are_kept():
    words = "ご注文の写真と請求書を受け取りました。次の手順"
    data = mail(b"text/html; charset=iso-2022-jp", f"<p>{words}</p>".encode("iso-2022-jp"))
    assert passage_of_letter(unpack(data, always_letter=True).letter).split() == ["Hi", words]


def test_in_html_only_what_can_be_clicked_is_a_link():
    page = b'<html xmlns="http://ns.example/"><img src="//cdn.example/a">'
    page += b'<A HREF=" h&#116;tps://B\xc3\xbccher.example/?a&amp;b">'
    assert context_of(mail(b"text/html", page)).ties.links == (key_of("xn--bcher-kva.example"),)


@pytest.mark.parametrize(
    "filler", [b"<", b"<a href=", b"&#9", b"9", b"(", b"=?x?q?", b"http://a.", b"\xff\x00", b"@a.", b"<!"]
)
def test_damaged_mail_is_studied_without_a_fault(filler):
    head = b"".join(b"%s: %s\r\n" % (name, filler * 1000) for name in (b"From", b"To", b"Reply-To"))
    data = head + mail(b"text/html", filler * 20_000, filler * 1000)
    context = context_of(data, MODEL.wording, ("http://" + filler.decode("latin1") * 500,), "a." * 3000)
    assert context.signals.keys() <= INPUTS.keys() and context.ties.senders == ()


def test_mail_without_pictures_has_no_letter_unless_asked():
    assert unpack(message(body=PITCH)).letter is None

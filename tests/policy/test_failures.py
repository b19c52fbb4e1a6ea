from pathlib import Path

from imagespamd.policy import failures

REPLIES = [value for value in vars(failures).values() if isinstance(value, failures.Reply)]


def test_only_spam_is_refused_for_good():
    assert [reply for reply in REPLIES if not 400 <= reply.code < 500] == [failures.SPAM]


def test_libmilter_can_send_every_reply():
    assert all(
        reply.text.isascii() and reply.text.isprintable() and "%" not in reply.text for reply in REPLIES
    )


def test_the_manual_lists_every_reply():
    manual = (Path(__file__).parents[2] / "docs/failures.md").read_text()
    assert [str(reply) for reply in REPLIES if str(reply) not in manual] == []

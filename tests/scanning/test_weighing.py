"""Pictures of a given score in real mail, through the scanner and its workers."""

from tests.drawing import message
from tests.letters import FRIENDLY, PITCH
from tests.scanning.scripting import in_event_loop, scripted


@in_event_loop
async def test_context_lifts_a_doubtful_picture_and_touches_no_other():
    async with scripted(count=1) as scanner:

        async def scan(score, body):
            return await scanner.scan(b"score:%f letter:%s" % (score, message(body=body)))

        lifted = await scan(3.5, PITCH)
        assert lifted.score >= 5 and lifted.probability >= 0.5
        assert lifted.tests["IMAGE"] == 3.5 and lifted.tests["MSG_TEXT"] >= 1.5

        for score, body in [(3.5, "See the attachment."), (3.5, FRIENDLY), (5.5, FRIENDLY * 50)]:
            verdict = await scan(score, body)
            assert (verdict.tests, verdict.probability) == ({"IMAGE": score}, 0)  # as the reader gave it

        for score, body in [(2.4, PITCH), (9, PITCH), (9, FRIENDLY)]:
            verdict = await scan(score, body)
            assert verdict.tests == {"IMAGE": score}
            assert not verdict.context.words  # they were not even read

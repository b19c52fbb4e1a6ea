"""The proxy's DATA stage: receive, judge, then pass on or refuse.

The reply is 250 only when it is the next hop's own. A message that cannot be held, for its size or for
overload, is judged on what was held; if it may pass, the rest streams through.
"""

from collections.abc import AsyncIterator

from imagespamd.listeners.gate import Gate, record
from imagespamd.listeners.intake import Message
from imagespamd.listeners.next_hop import NextHop
from imagespamd.listeners.smtp_data import Stuffer
from imagespamd.policy.decision import Decision
from imagespamd.policy.envelope import Envelope
from imagespamd.policy.headers import with_action
from imagespamd.policy.rewriting import Rewriter


async def relay(
    gate: Gate, envelope: Envelope, message: Message, pieces: AsyncIterator[bytes], hop: NextHop
) -> bytes:
    """The reply for the client. It may leave `pieces` unfinished, and raises NextHopError."""
    unheld = b""
    async for piece in pieces:
        await hop.keep_alive()
        if unheld := message.add(piece):
            break
    ruling = await gate.judge(envelope, message)
    outcome = None
    try:
        if ruling.decision.reply:
            return str(ruling.decision.reply).encode()
        outcome = "no reply"
        reply = await hop.command("DATA")
        if reply.startswith(b"3"):
            reply = await _send(ruling.decision, _replay(message, unheld, pieces), hop)
        outcome = reply.decode(errors="replace")
        return reply
    finally:
        record("proxy", ruling, next_hop=outcome)


async def _replay(message: Message, unheld: bytes, rest: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    async for piece in message.pieces():
        yield piece
    message.release()
    yield unheld
    async for piece in rest:
        yield piece


async def _send(decision: Decision, pieces: AsyncIterator[bytes], hop: NextHop) -> bytes:
    # SMTP has no word for "hold this", so a header says it to the next hop's rule.
    edits = with_action(decision.edits, "quarantine") if decision.action == "quarantine" else decision.edits
    rewriter, stuffer = Rewriter(edits), Stuffer()
    async for piece in pieces:
        await hop.write(stuffer.feed(rewriter.feed(piece)))
    await hop.write(stuffer.feed(rewriter.finish()) + stuffer.finish())
    return await hop.final_reply()

"""Signs in how a message is put together. Each is 0 for a plain note, and none can vouch for a message.

List headers are no sign: they are easily forged, and in the corpus they give the label away.
"""

import re
from collections.abc import Sequence
from email.utils import parseaddr

from imagespamd.context.domains import MAILBOX_HOSTS
from imagespamd.extraction.letter import shown_field
from imagespamd.model.cues import find_cues

_BODY_CUES = {
    "MSG_CALL_TO_CANCEL": "call-to-cancel",
    "MSG_FORTUNE": "fortune",
    "MSG_THROWAWAY_LINK": "throwaway-link",
}
_STYLED = re.compile("[\U0001d400-\U0001d7ff]|[a-z][\u0400-\u04ff\u200b-\u200d\u2060]+[a-z]", re.I)
_FEW_WORDS = 10


def shape_signals(fields: dict[str, list[str]], body: str, links: Sequence[str]) -> dict[str, float]:
    subject, sender = shown_field(fields, "subject"), shown_field(fields, "from")
    name, _, address = sender.rpartition("<")
    domain = address.rstrip("> ").rpartition("@")[2].lower()
    reply_to = parseaddr(re.sub(r"[()]", "", shown_field(fields, "reply-to")))[1].lower()
    cues = find_cues(body, links, ())
    words = re.findall(r"[^\W\d_]{3,}", subject)
    signs = {
        **{test: cue in cues for test, cue in _BODY_CUES.items()},
        "MSG_BORROWED_BRAND": "foreign-link" in find_cues(name, [f"https://{domain}"], ()),
        "MSG_REPLY_ELSEWHERE": reply_to.rpartition("@")[2] in MAILBOX_HOSTS
        and reply_to not in sender.lower(),
        "MSG_HIDDEN_RECIPIENTS": "undisclosed" in shown_field(fields, "to").lower(),
        "MSG_DISGUISED_LETTERS": bool(_STYLED.search(f"{subject} {name}")),
        "MSG_ONLY_A_LINK": any(link.startswith("http") for link in links) and body.count(" ") < _FEW_WORDS,
        "MSG_SHOUTING": max(0, 2 * sum(map(str.isupper, words)) / len(words) - 1) if len(words) > 2 else 0,
    }
    return {test: float(value) for test, value in signs.items()}

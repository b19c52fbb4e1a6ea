"""The words, links and headers of test mail."""

import random

from imagespamd.context.evidence import Shown
from imagespamd.context.study import study
from imagespamd.extraction.unpack import unpack
from tests.drawing import message

VERIFIER = "mx.site.example"
PITCH = """Dear Beneficiary, congratulations! Your email address has won the sum of US$2,500,000 in our
international lottery promotion. To claim your prize fund kindly send your full name, address, telephone
number and bank account to our claims agent immediately. This offer is 100% guaranteed and confidential.
"""
FRIENDLY = """Hi Maria, thanks for the notes from Tuesday. I went through the second draft on the train and
think the section about the survey could be shorter. Shall we talk it over after lunch tomorrow, or does
Friday suit you better? Say hello to Tom and the children from me.
"""
_TOPICS = {
    "spam": "bonus casino jackpot winner prize claim urgent cheap pills offer loan crypto profit million",
    "ham": "minutes agenda draft budget seminar patch review thesis lunch schedule printer survey rota",
}
_COMMON = [start + end for start in ("ba", "de", "ki", "lo", "mu", "ne", "po", "ra") for end in "nstrkm"]


def prose(label, seed):
    """Forty words, of which eight give the label away."""
    rng = random.Random(f"{label}{seed}")
    words = rng.sample(_TOPICS[label].split(), 8) + rng.sample(_COMMON, 32)
    return " ".join(rng.sample(words, len(words)))


def proven(address):
    """Headers of mail whose author the site's verifier has checked."""
    results = f"{VERIFIER}; dmarc=pass header.from={address.partition('@')[2]}"
    return {"From": address, "Authentication-Results": results}


def context_of(data, wording=None, targets=(), text=""):
    return study(unpack(data, always_letter=True).letter, Shown(targets, text), VERIFIER, wording)


def ties_of(*links, headers=None, **shown):
    return context_of(message(body="\n".join(links), headers=headers), **shown).ties

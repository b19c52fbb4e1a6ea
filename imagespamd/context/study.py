"""From a letter to its context. Runs in a triage process, after the pictures have been judged."""

from itertools import islice

from imagespamd.context.evidence import Context, Shown
from imagespamd.context.model_file import Wording
from imagespamd.context.network import TEXT
from imagespamd.context.ties import find_ties
from imagespamd.extraction.contents import Letter
from imagespamd.extraction.letter import body_text, fields_of, links_of, shown_field

_MOST_LINKS = 200


def study(letter: Letter, shown: Shown, authserv_id: str | None, wording: Wording | None) -> Context:
    """Without `wording`, the words are not read."""
    fields, links = fields_of(letter), list(dict.fromkeys(islice(links_of(letter), _MOST_LINKS)))
    ties = find_ties(fields, links, shown, authserv_id)
    if wording is None or letter == Letter():
        return Context(ties)
    # These bring numpy, which most triage processes never need.
    from imagespamd.context.shape import shape_signals
    from imagespamd.context.wording import passage_of, text_signal, word_slots
    from imagespamd.model.terms import terms_of

    body = passage_of(body_text(letter))
    terms = terms_of(passage_of(f"{shown_field(fields, 'subject')}\n{body}"))
    signals = {TEXT: text_signal(wording, terms)} | shape_signals(fields, body, links)
    return Context(ties, signals, word_slots(terms))

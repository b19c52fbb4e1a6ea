"""From a letter to its context. Runs in a triage process, after the pictures have been judged."""

from itertools import islice

from imagespamd.context.evidence import Context, Shown
from imagespamd.context.model_file import Wording
from imagespamd.context.network import TEXT
from imagespamd.context.ties import find_ties
from imagespamd.extraction.contents import Letter
from imagespamd.extraction.letter import fields_of, links_of

_MOST_LINKS = 200


def study(letter: Letter, shown: Shown, authserv_id: str | None, wording: Wording | None) -> Context:
    """Without `wording`, the words are not read."""
    fields, links = fields_of(letter), list(dict.fromkeys(islice(links_of(letter), _MOST_LINKS)))
    ties = find_ties(fields, links, shown, authserv_id)
    if wording is None or letter == Letter():
        return Context(ties)
    # These bring numpy, which most triage processes never need.
    from imagespamd.context.shape import shape_signals
    from imagespamd.context.wording import passage_of_letter, text_signal, word_slots
    from imagespamd.model.terms import terms_of

    passage = passage_of_letter(letter)
    terms = terms_of(passage)
    signals = {TEXT: text_signal(wording, terms)} | shape_signals(fields, passage.partition("\n")[2], links)
    return Context(ties, signals, word_slots(terms))

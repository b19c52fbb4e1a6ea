"""Who a message is from, as far as the site's own verifier has proven it. Anyone can forge From."""

import re
from collections.abc import Sequence

_TOKENS = re.compile(r'\\.|[()"]|[^\\()"]+')
_ONE_AUTHOR = re.compile(r"[^<>@,]*<([^<>@,]*@[\w.-]+)>|([^<>@,]*@[\w.-]+)")
_PROOF = {"dkim=pass": ("header.d={}", "header.i=@{}"), "dmarc=pass": ("header.from={}",)}


def proven_author(authors: Sequence[str], results: Sequence[str], authserv_id: str) -> str | None:
    """The address, in lower case, given every From and Authentication-Results value from the top."""
    found = _ONE_AUTHOR.fullmatch(_bare(authors[0])) if len(authors) == 1 else None
    address = found and (found[1] or found[2])
    return address if address and _vouched(address.rpartition("@")[2], authserv_id, results) else None


def _vouched(domain: str, authserv_id: str, values: Sequence[str]) -> bool:
    """Only the verifier's topmost header counts: any below it may have come with the message."""
    for value in values:
        verifier, *results = (clause.split() for clause in _bare(value).split(";"))
        if verifier[:1] == [authserv_id.lower()]:
            return any(
                proof.format(domain) in words
                for words in results
                if words
                for proof in _PROOF.get(words[0], ())
            )
    return False


def _bare(value: str) -> str:
    """Without comments and quoted strings (RFC 5322 3.2), in which a sender can write anything."""
    kept, depth, quoted = [], 0, False
    for token in _TOKENS.findall(value):
        if token == '"' and not depth:
            quoted = not quoted
            kept.append(token)
        elif quoted:
            continue
        elif token in "()":
            depth = max(0, depth + (1 if token == "(" else -1))
            kept.append(" ")
        elif not depth:
            kept.append(token)
    return "".join(kept).strip().lower()

"""The words around the pictures: kept cheaply while unpacking, and parsed only when they are wanted."""

import html
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from imagespamd.extraction import markup
from imagespamd.extraction.contents import Body, Gap, Letter
from imagespamd.extraction.formats import as_utf8
from imagespamd.extraction.layout import TOKEN
from imagespamd.extraction.limits import KEPT_BODY_BYTES, KEPT_HEAD_BYTES
from imagespamd.extraction.mime import Part, decoded_words

_FIELD = re.compile(
    rb"\n(from|to|cc|reply-to|subject|list-[a-z]+|authentication-results)[ \t]*:(.*(?:\n[ \t].*)*+)", re.I
)
_EMBEDDED = re.compile(rb"base64,[\w+/=\s]{200,}+")
_WRITTEN_LINK = re.compile(rb"""https?://[^\s<>"')\]]++""")
_DECLARATION = re.compile(rb"<[!?](?!--)[^<>]*+>")
_INLINE = frozenset(b"a b i u s em strong span font small big sub sup wbr".split())
_LONGEST_FIELD = 1000


def noting_texts(parts: Iterable[Part | Gap], texts: list[Part]) -> Iterator[Part | Gap]:
    """Passes the parts on, and appends those that are the message's body to `texts`."""
    for part in parts:
        if isinstance(part, Part) and part.media_type in ("text/plain", "text/html") and not part.name:
            texts.append(part)
        yield part


def letter_of(head: bytes, texts: Iterable[Part]) -> Letter:
    bodies, room = [], {True: KEPT_BODY_BYTES, False: KEPT_BODY_BYTES}
    for part in texts:
        data, is_html = part.data, part.media_type == "text/html"
        if len(data) > room[is_html] > 0:
            data = _EMBEDDED.sub(b"", data)
        if kept := data[: room[is_html]]:
            bodies.append(Body(kept, is_html, part.charset))
            room[is_html] -= len(kept)
    # Part of a header could hide a second From, so it would prove nothing.
    return Letter(head if len(head) <= KEPT_HEAD_BYTES else b"", tuple(bodies))


def fields_of(letter: Letter) -> dict[str, list[str]]:
    """The values of the few fields that matter, top first and unfolded, by name in lower case."""
    fields = defaultdict(list)
    for name, value in _FIELD.findall(b"\n" + letter.head):
        fields[name.decode().lower()].append(" ".join(value.decode(errors="replace").split()))
    return fields


def shown_field(fields: dict[str, list[str]], name: str) -> str:
    return decoded_words(next(iter(fields.get(name, ())), "")[:_LONGEST_FIELD])


def links_of(letter: Letter) -> Iterator[str]:
    """In lower case. In HTML, only where a click leads: its other addresses are of pictures and standards."""
    for body in letter.bodies:
        data = as_utf8(body.data, body.charset)
        links = markup.link_addresses(markup.undisguised(data)) if body.is_html else None
        for link in links or _WRITTEN_LINK.findall(data.lower()):
            yield link.decode(errors="replace")


def body_text(letter: Letter) -> str:
    """What the recipient reads: the HTML where that has any words, and else the plain text."""
    pages = (_without_tags(_decoded(b)) for b in letter.bodies if b.is_html)
    # html.unescape raises on a reference of thousands of digits.
    shown = html.unescape(re.sub(r"&#\d{8,}", " ", " ".join(pages))).split()
    plain = (_decoded(b) for b in letter.bodies if not b.is_html)
    return " ".join(shown or " ".join(plain).split())


def _without_tags(page: str) -> str:
    """A comment or an inline tag may stand inside a word. Takes text, since ISO-2022 letters hold `<`."""
    return b"".join(
        token[5] or (b" " if token[3] and token[3].lower() not in _INLINE else b"")
        for token in TOKEN.finditer(_DECLARATION.sub(b"", page.encode()))
    ).decode(errors="replace")


def _decoded(body: Body) -> str:
    data = as_utf8(body.data, body.charset)
    converted = body.charset.startswith("utf") or body.data.startswith((b"\xff\xfe", b"\xfe\xff"))
    # Some of Python's codecs are no charsets, and take quadratic time.
    charset = "utf-8" if converted or re.search("puny|idna|ascii", body.charset) else body.charset
    try:
        return data.decode(charset or "utf-8", "replace").encode(errors="replace").decode()
    except (LookupError, ValueError):
        return data.decode(errors="replace")

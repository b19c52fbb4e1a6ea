"""One generated page: its label and its words, with nothing of its look."""

from dataclasses import dataclass

SPAM_KINDS = (
    "callback",
    "phish",
    "qr",
    "prize",
    "crypto",
    "advance_fee",
    "summons",
    "extortion",
    "pharmacy",
    "stock",
    "adult",
    "goods",
)


@dataclass(frozen=True)
class Page:
    spam: bool
    kind: str  # One of SPAM_KINDS, or for a legitimate page its subject, such as "billing".
    lang: str
    template: str
    drawable: bool  # False for scripts that need other fonts or shaping: such pages are text only.
    brand: str  # The name at the top, or "".
    headline: str
    paragraphs: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    rows_at: int  # How many paragraphs come before the table.
    button: str
    footer: str
    links: tuple[str, ...]  # Those printed, and those behind the button and the QR code.
    qr: str

    @property
    def text(self) -> str:
        """The printed words, in reading order."""
        lines = (
            self.brand,
            self.headline,
            *self.paragraphs[: self.rows_at],
            *(" ".join(row) for row in self.rows),
            *self.paragraphs[self.rows_at :],
            self.button,
            self.footer,
        )
        return "\n".join(line for line in lines if line)

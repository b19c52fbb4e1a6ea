"""What a reader measures of a picture for the store. Plain data: safe to import on the event loop."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Traits:
    digest: bytes  # equal only for the same place in the same file
    fingerprint: bytes  # a packed Fingerprint
    views: bytes  # its outline under slightly different framings; never stored
    appearance: bytes
    telling: bool  # it has words, a code or a link enough to carry a pitch
    rich: bool = False  # it is large and detailed, as a photo or a page in any script is, and a logo is not
    looks: bytes | None = None  # these two only with review on
    preview: bytes | None = None
    bundle: str = ""  # the digests of the model that judged it, and of that model's look network
    looks_from: str = ""

"""The stated limits. Past one, the rest is not looked at and a `Gap` names the limit."""

MAX_MESSAGE_BYTES = 150 * 2**20
MAX_PARTS = 2000  # MIME parts, data: URIs and files inside documents, together
MAX_NESTING = 32
MAX_UNPACKED_BYTES = 256 * 2**20
MAX_HTML_TAGS = 50_000  # in the bodies whose slices are joined
MAX_PIXELS = 80_000_000
MAX_JPEG_PIXELS = 210_000_000  # JPEG decodes straight to a reduced size
MAX_FRAMES = 1000
MAX_ANIMATION_PIXELS = 300_000_000  # over all frames
MAX_SCENES = 12  # different frames that each stay on screen
MAX_PAGES = 500

# Not limits on input: how much of the header, and of each kind of body, is kept as the pictures' context.
KEPT_HEAD_BYTES = 64 * 2**10
KEPT_BODY_BYTES = 100 * 2**10

# Not a limit on input: the area to which a larger picture is reduced.
KEPT_PIXELS = 2_500_000


class LimitError(Exception):
    """Ends the reading of a message or file; `reason` becomes its `Gap`. Never leaves this package."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Budget:
    """What is left of the limits that a container shares with everything inside it."""

    def __init__(self) -> None:
        self._parts = MAX_PARTS
        self._bytes = MAX_UNPACKED_BYTES

    def spend_part(self) -> None:
        self._parts -= 1
        if self._parts < 0:
            raise LimitError("part-limit")

    def spend_bytes(self, count: int) -> None:
        if count > self._bytes:
            raise LimitError("unpacked-limit")
        self._bytes -= count

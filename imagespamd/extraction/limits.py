"""The stated limits. Past one, the rest is not looked at and a `Gap` names the limit."""

MAX_MESSAGE_BYTES = 150 * 2**20
MAX_PARTS = 2000
MAX_NESTING = 32
MAX_PIXELS = 120_000_000
MAX_FRAMES = 1000
MAX_PAGES = 500
MAX_UNPACKED_BYTES = 256 * 2**20

# Not limits on input, but what is worth keeping of it.
KEPT_PIXELS = 2_500_000

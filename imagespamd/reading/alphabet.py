"""What the resident engine can read. Class 0 is the CTC blank."""

import string

ALPHABET = (
    "\0 "
    + string.digits
    + string.ascii_letters
    + "!\"#$%&'()*+,-./:;<=>?@[]_€£"
    + "àáâãäåçèéêëìíîïñòóôõöøùúûüßæ"
    + "ÀÁÄÇÈÉÍÑÓÖÜ"
)

"""The spam dictionary: words in the patterns of Apache SpamAssassin's body rules (Apache License 2.0).

The rules are read from the installed package at training time. Raises SetupError when they are missing.
"""

import re
from itertools import product
from pathlib import Path

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from imagespamd.errors import SetupError

DEBIAN_RULES = Path("/usr/share/spamassassin")
SHORTEST_WORD = 4

BODY_RULE = re.compile(r"^[ \t]*body[ \t]+(\w+)[ \t]+(?:/|m\W)(.+)\W[a-z]*[ \t]*$", re.MULTILINE)
NICE_RULE = re.compile(r"^[ \t]*tflags[ \t]+(\w+)[ \t].*\bnice\b", re.MULTILINE)
# Perl's patterns are not Python's, so they are boiled down as text, in this order.
SIMPLIFICATIONS = (
    (r"\(\?<?[!=][^()]*\)", " "),  # look-arounds
    (r"<([A-Z])>", r"\1"),  # ReplaceTags' look-alikes of one letter
    (r"<[^<>]*>", " "),
    (r"(?:\[_\\W\]|\[\\W_\]|\\W|(?<!\\)\.)(?:\?|\{0,[1-3]\})", ""),  # optional padding, as in v.?i.?a
    (r"(?<!\\)\[([A-Za-z])(?!-)(?:\\.|[^\]])*\]", r"\1"),  # a letter and its look-alikes
    (r"(?<!\\)\[(?:\\.|[^\]])*\]|\\x[0-9A-Fa-f]{2}|=[0-9A-F]{2}|\\.", " "),
)
WORD_WITH_CHOICE = re.compile(r"([a-z]*)\((?:\?:)?([a-z|]+)\)(\??)([a-z]*)")


def mine_spam_words(rules_folder: Path = DEBIAN_RULES) -> list[str]:
    """Sorted lower-case words, less English stop words and the rules for bounces and wanted mail."""
    files = [file for file in sorted(rules_folder.rglob("*.cf")) if "vbounce" not in file.name]
    rules = "\n".join(file.read_text(encoding="latin-1") for file in files)
    nice = set(NICE_RULE.findall(rules))
    words = {
        word for name, pattern in BODY_RULE.findall(rules) if name not in nice for word in _words(pattern)
    }
    if not words:
        raise SetupError(
            f"no SpamAssassin body rules in {rules_folder}; "
            "install them with `apt-get install --no-install-recommends spamassassin`"
        )
    return sorted(words - ENGLISH_STOP_WORDS)


def _words(pattern: str) -> set[str]:
    for construct, replacement in SIMPLIFICATIONS:
        pattern = re.sub(construct, replacement, pattern)
    pattern = WORD_WITH_CHOICE.sub(_spell_out_choice, pattern.lower())
    spellings = (
        re.sub(r"([a-z])\+", repeated, re.sub(r"([a-z])\?", optional, pattern))
        for optional, repeated in product((r"\1", ""), (r"\1", r"\1\1"))
    )
    return set(re.findall(f"[a-z]{{{SHORTEST_WORD},}}", " ".join(spellings)))


def _spell_out_choice(match: re.Match[str]) -> str:
    stem, choices, optional, ending = match.groups()
    middles = choices.split("|") + ([""] if optional else [])
    return " ".join(stem + middle + ending for middle in middles)

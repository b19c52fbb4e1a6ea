"""`python -m scripts.interface_texts OUT.jsonl.gz`: software's words, as ham for `train --texts`.

Screenshots of sign-in pages and error dialogs are what most resembles phishing, and translated programs have
that wording in many languages. Debian's packages are downloaded to a temporary folder, not installed.
"""

import gettext
import gzip
import json
import random
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

PACKAGES = (
    *("dino-im-common", "evolution-common", "gajim", "geary", "gnome-control-center-data", "gnucash-common"),
    *("gnome-software-common", "epiphany-browser-data", "python3-django-allauth", "wordpress-l10n"),
)
PASSAGES = {"en": 2400} | dict.fromkeys(("de", "es", "fr", "it", "nl", "pt"), 400)
PASSAGES |= dict.fromkeys(("cs", "da", "fi", "hu", "id", "ja", "nb", "pl", "ro", "ru", "sv", "tr", "zh"), 60)
LANGUAGE = re.compile(r"([a-z]{2})(?:_\w+)?(?:/LC_MESSAGES/.*)?\.mo$")
PLACEHOLDER = re.compile(r"%[\w($)]*|\{.*?\}|<.*?>|&\S+;|_")


def catalogues(folder: Path) -> dict[str, list[list[str]]]:
    """For each language, each program's strings."""
    found = defaultdict(list)
    for path in sorted(folder.rglob("*.mo")):
        if (named := LANGUAGE.search(str(path))) and named[1] in PASSAGES.keys() - {"en"} and path.exists():
            with path.open("rb") as file:
                catalogue = gettext.GNUTranslations(file)._catalog
            messages = {key: text for key, text in catalogue.items() if key and isinstance(key, str)}
            if len(messages) >= 50:
                found[named[1]].append(list(messages.values()))
                if named[1] == "de":  # each catalogue has the English originals too
                    found["en"].append([key.rpartition("\x04")[2] for key in messages])
    return found


def main(output: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["apt-get", "download", "-qq", *PACKAGES], cwd=folder, check=True)
        for package in Path(folder).glob("*.deb"):
            subprocess.run(["dpkg", "-x", package, folder], check=True)
        programs = catalogues(Path(folder))
    rng = random.Random(0)
    with gzip.open(output, "wt", encoding="utf-8") as lines:
        for language, count in PASSAGES.items():
            for strings in rng.choices(programs[language], k=count):
                # Catalogues are sorted, so neighbours are on one subject, as the strings of one screen are.
                start = rng.randrange(len(strings))
                chosen = strings[start : start + rng.randint(2, 8)] + rng.sample(strings, rng.randint(4, 12))
                print(
                    json.dumps({"label": "ham", "text": PLACEHOLDER.sub("", "\n".join(chosen))}), file=lines
                )


if __name__ == "__main__":
    main(sys.argv[1])

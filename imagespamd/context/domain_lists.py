"""The postmaster's lists of domains. Raises SetupError with the file, the line and the mend."""

import re
from pathlib import Path

from imagespamd.context.domains import answerable, plain_host, split_link
from imagespamd.errors import SetupError

# What stands before the domain in a hosts file, or in a ranking such as Tranco's.
_LEAD = re.compile(r"""^(?:0\.0\.0\.0\s+|127\.0\.0\.1\s+|"?\d+"?\s*[,;\t]\s*)""")
# What those files open with: the machine's own names, or the titles of columns.
_OWN_NAME = r"local|localhost|localhost\.localdomain|broadcasthost|ip6-\w+|0\.0\.0\.0"
_PREAMBLE = re.compile(rf"(?:[\d.]+|[\da-f:]*::\S*)(?:\s+(?:{_OWN_NAME}))+|rank,domain")
_COMMENT = re.compile(r"(?:^|\s)#.*")


def read_domain_list(path: Path | None) -> set[str]:
    """One domain or link a line. A link stands for its host, or on a shared host for itself."""
    if path is None:
        return set()
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except OSError as error:
        raise SetupError(f"cannot read the list {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise SetupError(f"{path} is not UTF-8 text; save it as that") from error
    names = set()
    for number, line in enumerate(lines, 1):
        written = _COMMENT.sub("", line).strip()
        if not _PREAMBLE.fullmatch(written.lower()) and (entry := _LEAD.sub("", written).strip("\"',; \t")):
            if (name := _name_of(entry)) is None:
                raise SetupError(
                    f"{path}, line {number}: {entry[:80]!r} is no domain; "
                    "write one a line, such as example.org, and start comments with #"
                )
            names.add(name)
    return names


def _name_of(entry: str) -> str | None:
    if re.search(r"\s", entry):
        return None
    if "/" in entry and (link := split_link(entry if "//" in entry else f"//{entry}")):
        name = answerable(*link)
        return name if name and "/" in name else link[0].removeprefix("www.")
    host = plain_host(entry.lstrip("*@"))
    return host and host.removeprefix("www.")

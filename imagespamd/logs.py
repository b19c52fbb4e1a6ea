"""The daemon's log, on standard error, as text or as one JSON object a line. Text from mail stays a value."""

import json
import logging
import os
import re
import sys
from collections.abc import Mapping
from datetime import UTC, datetime
from decimal import Decimal
from enum import StrEnum

_PLAIN = re.compile(r"[\w.,:@+<>/-]+", re.ASCII)
_LONGEST_VALUE = 300
_PRIORITIES = {"CRITICAL": 2, "ERROR": 3, "WARNING": 4}  # syslog's
_INFO_PRIORITY = 6


class LogFormat(StrEnum):
    text = "text"
    json = "json"


class Fields:
    """A record of names and values: `name=value` in text, members in JSON. Empty values are left out."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self.values = {
            name: value if isinstance(value, int | Decimal) else str(value)[:_LONGEST_VALUE]
            for name, value in values.items()
            if value not in (None, "")
        }

    def __str__(self) -> str:
        return " ".join(
            f"{name}={value if _PLAIN.fullmatch(str(value)) else json.dumps(value)}"
            for name, value in self.values.items()
        )


class _Formatter(logging.Formatter):
    def __init__(self, style: LogFormat, journal: bool) -> None:
        clock = "" if journal else "%(asctime)s "  # the journal has its own
        super().__init__(f"{clock}%(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%S%z")
        self._render = self._as_json if style is LogFormat.json else super().format
        self._journal = journal

    def format(self, record: logging.LogRecord) -> str:
        text = self._render(record)
        if not self._journal:
            return text
        # The journal takes this off each line, and files the line under that priority.
        priority = f"<{_PRIORITIES.get(record.levelname, _INFO_PRIORITY)}>"
        return priority + text.replace("\n", f"\n{priority}")

    def _as_json(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            **(record.msg.values if isinstance(record.msg, Fields) else {"message": record.getMessage()}),
        }
        if record.exc_info:
            entry["traceback"] = self.formatException(record.exc_info)
        return json.dumps(entry, default=float)


def start_logging(style: LogFormat) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(style, _goes_to_journal()))
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)
    logging.getLogger("imagespamd").setLevel(logging.INFO)
    logging.getLogger("mail.log").setLevel(logging.CRITICAL)  # aiosmtpd logs clients' words unescaped


def _goes_to_journal() -> bool:
    """The variable alone does not tell, since a desktop's terminals inherit it (systemd.exec(5))."""
    stream = os.fstat(sys.stderr.fileno())
    return os.environ.get("JOURNAL_STREAM") == f"{stream.st_dev}:{stream.st_ino}"

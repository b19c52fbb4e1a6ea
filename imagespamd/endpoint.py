"""A socket address, written as Postfix, Sendmail or anyone else writes it."""

import re
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path

IPAddress = IPv4Address | IPv6Address

_HOST = r"(?:\[(?P<bracketed>[\w:.]+)\]|(?!unix:|local:)(?P<host>[\w.-]+))"
_FORMS = (
    re.compile(rf"(?:inet6?:)?(?:{_HOST}:)?(?P<port>\d+)", re.ASCII),
    re.compile(rf"(?:inet6?:)?(?P<port>\d+)@{_HOST}", re.ASCII),
)


@dataclass(frozen=True)
class Endpoint:
    """A unix socket when `path` is set, else a TCP host and port."""

    host: str = ""
    port: int = 0
    path: Path | None = None

    @classmethod
    def parse(cls, text: str) -> "Endpoint":
        if unix := re.fullmatch(r"(?:unix:|local:)?(/.+)", text):
            return cls(path=Path(unix[1]))
        for form in _FORMS:
            if (found := form.fullmatch(text)) and 0 < int(found["port"]) < 65536:
                return cls(found["bracketed"] or found["host"] or "127.0.0.1", int(found["port"]))
        raise ValueError('write "127.0.0.1:PORT" (1 to 65535), "[::1]:PORT" or "unix:/absolute/path"')

    @property
    def is_local(self) -> bool:
        """Whether only this machine can reach it."""
        address = parse_ip(self.host)
        return bool(self.path or self.host == "localhost" or (address and address.is_loopback))

    def __str__(self) -> str:
        if self.path:
            return f"unix:{self.path}"
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_ip(text: str) -> IPAddress | None:
    """An address as MTAs report it. An IPv4 client of an IPv6 socket counts as IPv4."""
    with suppress(ValueError):
        address = ip_address(text.lower().removeprefix("ipv6:"))
        return getattr(address, "ipv4_mapped", None) or address
    return None

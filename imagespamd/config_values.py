"""The kinds of value that settings take. Each ValueError says what to write instead."""

import re
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    SecretStr,
    ValidationInfo,
)

from imagespamd.endpoint import Endpoint

_DOMAIN = r"\.?[\w-]+(?:\.[\w-]+)*"


def _matching(pattern: str, mend: str) -> AfterValidator:
    def check(value: str) -> str:
        if not re.fullmatch(pattern, value.lower()):
            raise ValueError(mend)
        return value.lower()

    return AfterValidator(check)


def _listed(value: object) -> object:
    """A list may be written as MTAs write theirs: one line, with commas or spaces."""
    if isinstance(value, str):
        return re.findall(r"[^\s,+]+", value)
    return () if value is None else value


def _endpoint(value: object) -> Endpoint:
    return value if isinstance(value, Endpoint) else Endpoint.parse(str(value))


def _network(value: object) -> IPv4Network | IPv6Network:
    text = re.sub(r"[\[\]]", "", str(value))  # Postfix brackets IPv6
    try:
        wide = ip_network(text, strict=False)
    except ValueError:
        raise ValueError("write an address or a network, such as 192.0.2.0/24") from None
    try:
        return ip_network(text)
    except ValueError:
        raise ValueError(f"write {wide} for the whole network, or the address alone") from None


def _count(value: object) -> int | Literal["auto"]:
    if str(value).lower() == "auto":
        return "auto"
    if not re.fullmatch(r"[1-9][0-9]{0,3}", str(value)):
        raise ValueError("write auto, or a whole number from 1 up")
    return int(str(value))


def spellings(name: str) -> list[str]:
    """A domain or address in both forms that mail uses: bücher.example and xn--bcher-kva.example."""
    local, at, domain = name.rpartition("@")
    try:  # the `idna` codec follows the 2003 rules, which turn ß into another domain's ss
        plain = re.sub(r"(?<![^.])xn--([^.]+)", lambda label: label[1].encode().decode("punycode"), domain)
    except UnicodeError:
        raise ValueError(f"{domain} is no international domain; check what follows xn--") from None
    labels = (
        each if each.isascii() else f"xn--{each.encode('punycode').decode()}" for each in plain.split(".")
    )
    return list(dict.fromkeys(local + at + each for each in (plain, ".".join(labels))))


def _beside_the_file(path: Path, info: ValidationInfo) -> Path:
    return Path((info.context or {}).get("directory", "")) / path.expanduser()


def _database_url(url: SecretStr, info: ValidationInfo) -> SecretStr:
    text = url.get_secret_value().strip()
    if file := re.fullmatch(r"sqlite:///([^?:][^?]*)", text):
        return SecretStr(f"sqlite:///{_beside_the_file(Path(file[1]), info)}")
    server = r"(?:[^/@]*@)?(?:\[[\w:.]+\]|[\w.%-]*)(?::\d{1,5})?(?:/[^?@]*)?(?:\?.*)?"
    if not re.fullmatch(rf"postgres(?:ql)?(?:\+\w+)?://{server}", text):
        raise ValueError(
            "write postgresql://USER:PASSWORD@HOST/NAME, with %40 and %2F for an @ or / in the password, "
            "or sqlite:////path"
        )
    return SecretStr(text)


AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
Listed = BeforeValidator(_listed)
Address = Annotated[Endpoint, PlainValidator(_endpoint), PlainSerializer(str)]
Network = Annotated[IPv4Network | IPv6Network, PlainValidator(_network), PlainSerializer(str)]
Count = Annotated[int | Literal["auto"], PlainValidator(_count)]
File = Annotated[Path, AfterValidator(_beside_the_file)]
DatabaseUrl = Annotated[SecretStr, AfterValidator(_database_url)]
# Above zero, since mail with no pictures scores zero.
Points = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Mode = Annotated[str, _matching(r"(0o?)?[0-7]{3}", "write three octal digits, such as 0660")]
Domain = Annotated[str, _matching(_DOMAIN, "write example.org, or .example.org for its subdomains")]
Domains = Annotated[
    tuple[Domain, ...],
    Listed,
    AfterValidator(lambda domains: tuple(each for domain in domains for each in spellings(domain))),
]
Recipient = Annotated[
    str, _matching(rf"(?:[^\s@*]+@)?{_DOMAIN}", "write user@example.org, example.org or .example.org")
]
Device = Annotated[
    str,
    BeforeValidator(lambda value: value.replace(" ", "") if isinstance(value, str) else value),
    _matching(r"auto|cpu|cuda|cuda:\d+(,cuda:\d+)*", "write auto, cpu, cuda, cuda:0 or cuda:0,cuda:1"),
]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

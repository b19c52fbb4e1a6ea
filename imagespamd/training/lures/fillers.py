"""Random names, numbers, dates and addresses for the slots that no pool fills.

They are the same for both classes. None leads anywhere: hosts end in the reserved `.example` (RFC 2606),
and the other values are random.
"""

import datetime
import random
import re
import string
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from babel.dates import format_date
from babel.numbers import format_currency
from faker import Faker

FIRST_DAY = datetime.date(2005, 1, 1)
DAYS = 25 * 365
ALPHANUMERIC = string.ascii_letters + string.digits
# The Liberation fonts lack these signs.
SPELT_OUT = str.maketrans({"₽": "руб.", "₺": "TL "})


@dataclass(frozen=True)
class Region:
    """The source of one page's fillers."""

    rng: random.Random
    locale: str
    currency: str

    @property
    def fake(self) -> Faker:
        fake = _faker(self.locale)
        fake.seed_instance(self.rng.getrandbits(32))
        return fake

    def pattern(self, *patterns: str) -> str:
        """One of the patterns, with a digit for each # and a capital for each ?."""
        alphabets = {"#": string.digits, "?": string.ascii_uppercase}
        return "".join(self.rng.choice(alphabets.get(mark, mark)) for mark in self.rng.choice(patterns))

    def number(self, low: int, high: int) -> str:
        return str(self.rng.randint(low, high))

    def token(self, length: int, alphabet: str = ALPHANUMERIC) -> str:
        return "".join(self.rng.choices(alphabet, k=length))

    def word(self) -> str:
        syllables = range(self.rng.randint(2, 4))
        return "".join(self.token(1, "bcdfgklmnprstvz") + self.token(1, "aeiou") for _ in syllables)

    def date(self) -> str:
        day = FIRST_DAY + datetime.timedelta(self.rng.randrange(DAYS))
        return format_date(day, self.rng.choice(("short", "medium", "long")), self.locale)

    def money(self, low: int, high: int, step: int = 1) -> str:
        value = self.rng.randrange(low, high, step)
        cents = self.rng.choice((0, 99, self.rng.randrange(100))) if step == 1 else 0
        return format_currency(value + cents / 100, self.currency, locale=self.locale).translate(SPELT_OUT)


@cache
def _faker(locale: str) -> Faker:
    fake = Faker(locale, use_weighting=False)
    if locale == "it_IT":  # Faker lists these from a set, whose order differs in every process
        addresses = fake.provider("faker.providers.address")
        addresses.cities = sorted(addresses.cities)
    return fake


def host_of(name: str) -> str:
    return f"{re.sub('[^a-z0-9]', '', name.lower())[:18] or 'portal'}.example"


FILLERS: dict[str, Callable[[Region], str]] = {
    "name": lambda region: region.fake.name(),
    "first": lambda region: region.fake.first_name(),
    "woman": lambda region: region.fake.first_name_female(),
    "last": lambda region: region.fake.last_name(),
    "company": lambda region: region.fake.company(),
    "job": lambda region: region.fake.job(),
    "city": lambda region: region.fake.city(),
    "country": lambda region: region.fake.country(),
    "address": lambda region: region.fake.address().replace("\n", ", "),
    "phone": lambda region: region.fake.phone_number(),
    "user": lambda region: region.fake.user_name(),
    "word": Region.word,
    "coined": lambda region: region.word().title(),
    "date": Region.date,
    "time": lambda region: f"{region.rng.randrange(24):02}:{region.rng.randrange(60):02}",
    "year": lambda region: region.number(2005, 2030),
    "d": lambda region: region.number(0, 9),
    "n": lambda region: region.number(2, 9),
    "nn": lambda region: region.number(10, 99),
    "nnn": lambda region: region.number(100, 999),
    "nnnn": lambda region: region.number(1000, 9999),
    "code": lambda region: region.pattern("######"),
    "ref": lambda region: region.pattern(
        "########", "??-######", "???#######", "####-####-##", "?#??##?#?#", "##/#####", "###-#######-#######"
    ),
    "iban": lambda region: region.locale[-2:] + region.pattern("## #### #### #### #### ##", "#" * 20),
    "ticker": lambda region: region.pattern("????", "????", "???"),
    "token": lambda region: region.token(region.rng.randint(6, 16)),
    "wallet": lambda region: region.rng.choice(
        (
            "1" + region.token(33),
            "bc1q" + region.token(38).lower(),
            "0x" + region.token(40, "0123456789abcdef"),
        )
    ),
    "price": lambda region: region.money(1, 90),
    "fee": lambda region: region.money(1, 5),
    "amount": lambda region: region.money(90, 1000),
    "sum": lambda region: region.money(1000, 30_000),
    "round": lambda region: region.money(100, 3000, 50),
    "big": lambda region: region.money(50_000, 1_000_000, 50_000),
    "millions": lambda region: region.money(1_000_000, 40_000_000, 100_000),
}

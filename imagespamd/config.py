"""Typed settings, read from YAML. The sample file and the reference are generated from these definitions."""

import os
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, SecretStr, field_validator, model_validator

from imagespamd.config_file import read_model
from imagespamd.config_listeners import Http, Listener, Milter, Proxy, Spamd
from imagespamd.config_values import (
    AnyCase,
    Count,
    DatabaseUrl,
    Device,
    Domains,
    File,
    Listed,
    Network,
    Points,
    Recipient,
    Section,
    spellings,
)

SYSTEM_STATE = Path("/var/lib/imagespamd")


class Thresholds(Section):
    """The scores at which mail is acted on."""

    tag: Points = Field(default=5.0, description="Deliver with X-Spam-Flag: YES. Below it, mail is clean.")
    quarantine: Points | None = Field(default=None, description="Have the MTA hold it; null is never.")
    reject: Points | None = Field(
        default=None, description="Refuse it with a 550; null is never. 10 is the value to use."
    )

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        self.check_order(self.model_fields_set)  # a recipient's other keys are inherited
        return self

    def check_order(self, keys: set[str]) -> None:
        given = [(name, value) for name, value in self if value and name in keys]
        for (milder, low), (harsher, high) in pairwise(given):
            if high < low:
                raise ValueError(f"{harsher} ({high:g}) is below {milder} ({low:g}); raise it or use null")


class Skip(Section):
    """Mail that is not scanned. It still loses forged X-Imagespamd headers."""

    networks: Annotated[tuple[Network, ...], Listed] = Field(
        default=(), description="Mail from these client networks (milter and proxy)."
    )
    authenticated: bool = Field(default=False, description="Mail from clients that logged in (milter).")
    senders: Domains = Field(
        default=(), description="From domains, when Authentication-Results shows a DKIM or DMARC pass."
    )
    authserv_id: str | None = Field(
        default=None,
        description="The name that starts the Authentication-Results headers of your own verifier.",
    )

    @model_validator(mode="after")
    def _vouched(self) -> Self:
        if self.senders and not self.authserv_id:
            raise ValueError("senders needs authserv_id, since anyone can forge From; name your verifier")
        return self


class Scan(Section):
    """Limits, and what happens past them."""

    timeout: float = Field(default=6, gt=0, le=240, description="Seconds for a message, queueing included.")
    on_failure: Annotated[Literal["accept", "tempfail"], AnyCase] = Field(
        default="accept", description="When a fault of ours cuts a scan short: accept or tempfail."
    )
    on_overload: Annotated[Literal["accept", "tempfail"], AnyCase] = Field(
        default="tempfail", description="When there is more mail than can be scanned: accept or tempfail."
    )
    buffer_mb: int = Field(
        default=512, ge=256, description="Memory for all the messages in hand. More than this is overload."
    )
    cache_entries: int = Field(default=20_000, ge=0, description="Files whose results are remembered.")


class Workers(Section):
    """The processes that decode, read and judge pictures."""

    count: Count = Field(default="auto", description="Reader processes; auto follows the cores.")
    device: Device = Field(
        default="auto", description="Where the model runs: auto, cpu, cuda, cuda:0, or cuda:0,cuda:1."
    )
    memory_mb: int = Field(default=2048, gt=0, description="The memory cap of each reader.")


class Ocr(Section):
    """Reading the words in pictures."""

    engine: Annotated[Literal["resident", "pytesseract"], AnyCase] = Field(
        default="resident",
        description="resident is the model's own engine: it reads the Latin alphabet and needs no Tesseract. "
        "pytesseract starts the tesseract program for each picture.",
    )
    languages: Annotated[tuple[str, ...], Listed] = Field(
        default=("eng",),
        min_length=1,
        description="Tesseract's language codes. pytesseract reads with all of them. With resident, a code "
        "beyond the Western European ones, such as rus or chi_sim, sends what it cannot read to Tesseract.",
    )
    data_directory: File | None = Field(
        default=None, description="The folder of .traineddata files; null is the system's."
    )


class Model(Section):
    """The trained model."""

    path: File | None = Field(
        default=None, description="A bundle from imagespamd train; null is the shipped one."
    )


class Context(Section):
    """The evidence around the pictures: words, the message's shape, and trust in its sender and links."""

    scope: Annotated[Literal["doubtful", "all", "none"], AnyCase] = Field(
        default="doubtful",
        description="Which mail it counts for: doubtful (its pictures score from 2.5 to under 8), all (also "
        "mail with harmless pictures or none) or none.",
    )
    trusted: File | None = Field(
        default=None,
        description="A file of domains, one a line. Spam never taints them, and mail that is proven to be "
        "from them (see skip.authserv_id) gets points off.",
    )
    distrusted: File | None = Field(
        default=None, description="A file of spammers' domains or links, one a line."
    )
    model: File | None = Field(
        default=None, description="A file from imagespamd train-context; null is the shipped one."
    )

    @property
    def lists(self) -> dict[str, Path]:
        """Those that are set, by key."""
        paths = {"trusted": self.trusted, "distrusted": self.distrusted}
        return {key: path for key, path in paths.items() if path}


class State(Section):
    """The store of what the site has seen and been told."""

    url: DatabaseUrl | None = Field(
        default=None,
        description="postgresql://USER:PASSWORD@HOST/NAME, which several daemons may share, or "
        "sqlite:////path; null is SQLite in the directory.",
    )
    directory: File | None = Field(
        default=None,
        description="null is $STATE_DIRECTORY, else /var/lib/imagespamd if that exists, else "
        "~/.local/state/imagespamd.",
    )
    seen_days: int = Field(
        default=30,
        ge=0,
        le=30,
        description="Days to keep pictures seen in mail, and their senders' addresses; 0 records none.",
    )
    learned_days: int = Field(default=365, ge=1, le=36500, description="Days that a report counts.")

    @property
    def file(self) -> Path | None:
        """SQLite's, or None for PostgreSQL."""
        if self.url is None:
            return self._folder() / "imagespamd.db"
        scheme, _, path = self.url.get_secret_value().partition(":///")
        return Path(path) if scheme == "sqlite" else None

    @property
    def is_absent(self) -> bool:
        """Nothing was ever stored, so a command that only reads need not create the store."""
        try:
            return bool(self.file and not self.file.exists())
        except OSError:
            return False

    def _folder(self) -> Path:
        if chosen := self.directory or os.environ.get("STATE_DIRECTORY", "").partition(":")[0]:
            return Path(chosen)
        if os.path.lexists(SYSTEM_STATE):  # systemd may make it a link into a folder that we cannot search
            return SYSTEM_STATE
        # Path.expanduser raises for a user with no home.
        home = os.environ.get("XDG_STATE_HOME") or os.path.expanduser("~/.local/state")  # noqa: PTH111
        return Path(home, "imagespamd") if Path(home).is_absolute() else SYSTEM_STATE


class Learning(Section):
    """Whose reports count."""

    reporters: int = Field(default=2, ge=1, description="End users who must agree before their word counts.")
    administrators: Annotated[tuple[str, ...], Listed] = Field(
        default=("root",),
        description="Names whose reports count at once, like those of imagespamd learn.",
    )


class Review(Section):
    """The review page, at /review on the HTTP listener."""

    token: Annotated[SecretStr, Field(min_length=16)] | None = Field(
        default=None,
        description="Its password, of 16 characters or more. Setting one turns review on, and with it the "
        "keeping of previews and embeddings, and the site model.",
    )
    learner: Annotated[Literal["svm", "gp"], AnyCase] = Field(
        default="svm", description="What chooses the next picture and fits the site model: svm or gp."
    )


class Settings(Section):
    milter: Milter = Milter()
    proxy: Proxy = Proxy()
    spamd: Spamd = Spamd()
    http: Http = Http()
    thresholds: Thresholds = Thresholds()
    recipients: dict[Recipient, Thresholds] = Field(
        default={},
        description="Thresholds by address, domain, or .domain for subdomains. Keys left out come from "
        "the next wider entry, then from thresholds.",
        examples=[{"example.org": {"reject": 10}, "sales@example.org": {"tag": 8, "reject": None}}],
    )
    skip: Skip = Skip()
    dry_run: bool = Field(
        default=False, description="Scan, log and count, but never tag, hold, reject or defer."
    )
    drain_timeout: float = Field(
        default=30, ge=0, le=3600, description="Seconds that messages in progress get to finish at shutdown."
    )
    scan: Scan = Scan()
    workers: Workers = Workers()
    ocr: Ocr = Ocr()
    model: Model = Model()
    context: Context = Context()
    state: State = State()
    learning: Learning = Learning()
    review: Review = Review()

    @field_validator("thresholds")
    @classmethod
    def _above_the_default_tag(cls, thresholds: Thresholds) -> Thresholds:
        thresholds.check_order(set(Thresholds.model_fields))
        return thresholds

    @field_validator("recipients")
    @classmethod
    def _in_either_spelling(cls, recipients: dict[str, Thresholds]) -> dict[str, Thresholds]:
        return {each: entry for name, entry in recipients.items() for each in spellings(name)}

    @property
    def listeners(self) -> dict[str, Listener]:
        """Those that are on, by name."""
        return {name: value for name, value in self if isinstance(value, Listener) and value.listen}


def load_settings(path: Path | None) -> Settings:
    """The defaults when `path` is None. Raises SetupError."""
    return read_model(Settings, path) if path else Settings()

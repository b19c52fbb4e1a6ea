"""The settings of each listener."""

from ipaddress import ip_network
from typing import Annotated, Any, Literal, Self

from pydantic import Field, SecretStr, model_validator

from imagespamd.config_values import (
    Address,
    AnyCase,
    Domains,
    File,
    Listed,
    Mode,
    Network,
    Section,
)
from imagespamd.endpoint import Endpoint

LOOPBACK = (ip_network("127.0.0.0/8"), ip_network("::1"))
_LISTEN = "HOST:PORT, inet:HOST:PORT or unix:/path; null turns it off."


class Listener(Section):
    listen: Address | None = Field(default=None, description=_LISTEN)
    mode: Mode = Field(default="0660", description="Permissions of a unix socket.")
    group: str | None = Field(default=None, description="Group of a unix socket, such as postfix.")

    @model_validator(mode="before")
    @classmethod
    def _null_is_off(cls, value: Any) -> Any:
        return {"listen": None} if value is None else value


class Milter(Listener):
    """The milter, for Postfix and Sendmail."""

    listen: Address | None = Field(default=Endpoint("127.0.0.1", 11340), description=_LISTEN)


class Proxy(Listener):
    """The SMTP proxy: a Postfix before-queue or after-queue filter, or a front for any SMTP server."""

    relay: Address = Field(default=Endpoint("127.0.0.1", 10026), description="The next hop.")
    after_queue: bool = Field(
        default=False,
        description="The client has already accepted the mail, so hold what would be rejected: a refusal "
        "would bounce to a forged sender. Also assumed for a message whose queue id comes by XFORWARD.",
    )
    peers: Annotated[tuple[Network, ...], Listed] = Field(
        default=LOOPBACK, description="Your own MTAs. They may send to any recipient, and use XFORWARD."
    )
    domains: Domains = Field(
        default=(), description="Domains that other clients may send to, when the proxy faces the internet."
    )
    timeout: float = Field(
        default=60,
        gt=0,
        le=3600,
        description="Seconds to wait for the next hop at each step; ten times this for its final reply.",
    )
    certificate: File | None = Field(
        default=None, description="A PEM certificate chain. With one, clients are offered STARTTLS."
    )
    key: File | None = Field(default=None, description="Its PEM private key, if that is a file of its own.")
    relay_tls: Annotated[Literal["none", "encrypt", "verify"], AnyCase] = Field(
        default="none",
        description="STARTTLS to the next hop: none, encrypt (any certificate) or verify (a trusted one "
        "that names the relay host). Mail is deferred rather than sent without it.",
    )
    relay_ca: File | None = Field(
        default=None, description="PEM certificates that verify trusts; null is the system's."
    )

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if self.listen == self.relay:
            raise ValueError("listen and relay are the same address; point relay at the next SMTP server")
        if self.listen and not self.listen.is_local and any(not each.prefixlen for each in self.peers):
            raise ValueError("peers covers the whole internet, which is an open relay; set domains instead")
        if self.key and not self.certificate:
            raise ValueError("key is set without certificate; set both")
        if self.relay_ca and self.relay_tls != "verify":
            raise ValueError("relay_ca is used only with relay_tls: verify; set that too")
        if self.relay_tls == "verify" and self.relay.path:
            raise ValueError("relay_tls: verify needs a host name to check; write relay as HOST:PORT")
        return self


class Spamd(Listener):
    """SpamAssassin's spamd protocol, for Exim, Rspamd and spamc. The snippets expect 127.0.0.1:11342."""

    peers: Annotated[tuple[Network, ...], Listed] = Field(
        default=LOOPBACK, description="Clients that may use it over TCP."
    )


class Http(Listener):
    """/metrics, /healthz, /readyz, POST /scan and POST /learn."""

    listen: Address | None = Field(default=Endpoint("127.0.0.1", 11341), description=_LISTEN)
    token: Annotated[SecretStr, Field(min_length=1)] | None = Field(
        default=None,
        description="A bearer token for /scan and /learn. Without one, /learn is closed, and /scan works "
        "only while listen is loopback or a unix socket.",
    )

"""The proxy's TLS contexts, read afresh at each reload so that a renewed certificate takes effect."""

import ssl
from dataclasses import dataclass

from imagespamd.config_listeners import Proxy
from imagespamd.errors import SetupError


@dataclass(frozen=True)
class Tls:
    server: ssl.SSLContext | None = None
    relay: ssl.SSLContext | None = None


def load_tls(proxy: Proxy) -> Tls:
    """Raises SetupError."""
    return Tls(_server_context(proxy), _relay_context(proxy)) if proxy.listen else Tls()


def _server_context(proxy: Proxy) -> ssl.SSLContext | None:
    if not proxy.certificate:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(proxy.certificate, proxy.key, password="")  # never prompt
    except OSError as error:
        raise SetupError(
            f"proxy.certificate: cannot load {proxy.certificate} with {proxy.key or 'no proxy.key'}: "
            f"{error.strerror}; give a readable PEM certificate and its unencrypted key"
        ) from None
    return context


def _relay_context(proxy: Proxy) -> ssl.SSLContext | None:
    if proxy.relay_tls == "none":
        return None
    try:
        context = ssl.create_default_context(cafile=proxy.relay_ca)
    except OSError as error:
        raise SetupError(
            f"proxy.relay_ca: cannot load {proxy.relay_ca}: {error.strerror}; give a readable PEM file"
        ) from None
    if proxy.relay_tls == "encrypt":
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
    return context

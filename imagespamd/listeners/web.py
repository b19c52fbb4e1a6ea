"""What every HTTP route shares: bearer tokens (RFC 6750), and the shape of a refusal."""

import hmac

from aiohttp import web
from pydantic import SecretStr


def bears(request: web.Request, token: SecretStr) -> bool:
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    matches = hmac.compare_digest(given.encode(errors="replace"), token.get_secret_value().encode())
    return scheme.lower() == "bearer" and matches


def refuse(status: int, text: str, headers: dict[str, str] | None = None) -> web.Response:
    return web.json_response({"error": text}, status=status, headers=headers)

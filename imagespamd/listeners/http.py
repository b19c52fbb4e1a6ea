"""HTTP: /metrics, /healthz, /readyz and POST /scan. Off loopback, /scan needs the token."""

import asyncio
import hmac

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from imagespamd.listeners import sockets
from imagespamd.listeners.gate import Gate, record
from imagespamd.listeners.intake import Message
from imagespamd.policy.envelope import Envelope, bare_address
from imagespamd.policy.report import describe

CLIENT_TIMEOUT = 120  # for the whole upload
_RETRY = {"Retry-After": "10"}


class HttpListener:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._listener = gate.settings.http
        application = web.Application()
        application.add_routes(
            [
                web.get("/metrics", make_aiohttp_handler()),
                web.get("/healthz", self._health),
                web.get("/readyz", self._readiness),
                web.post("/scan", self._scan),
            ]
        )
        self._runner = web.AppRunner(
            application, access_log=None, shutdown_timeout=1, handler_cancellation=True
        )

    async def start(self) -> None:
        server = sockets.open_socket("http", self._listener)
        await self._runner.setup()
        await web.SockSite(self._runner, server, backlog=sockets.BACKLOG).start()

    async def stop(self) -> None:
        await self._runner.cleanup()
        sockets.remove_socket_file(self._listener)

    async def _health(self, _request: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def _readiness(self, _request: web.Request) -> web.Response:
        return (
            web.Response(text="ready\n") if self._gate.ready else web.Response(status=503, text="not ready\n")
        )

    async def _scan(self, request: web.Request) -> web.Response:
        if refusal := self._refusal(request):
            return refusal
        envelope = Envelope(tuple(map(bare_address, request.query.getall("recipient", ()))))
        with Message(self._gate.intake) as message:
            try:
                async with asyncio.timeout(CLIENT_TIMEOUT):
                    async for piece in request.content.iter_any():
                        if message.add(piece):
                            break
            except TimeoutError:
                return _error(408, f"the upload took over {CLIENT_TIMEOUT} seconds")
            except web.RequestPayloadError:
                return _error(400, "the body does not match its Content-Encoding or Transfer-Encoding")
            if not message.size:
                return _error(
                    400, "the body is empty; send a message or picture, as curl --data-binary @FILE does"
                )
            ruling = await self._gate.judge(envelope, message, may_skip=False)
        record("http", ruling)
        report = {"path": "-"} | describe(ruling.verdict, ruling.decision)
        if ruling.decision.action == "tempfail":
            return web.json_response(report, status=503, headers=_RETRY)
        return web.json_response(report)

    def _refusal(self, request: web.Request) -> web.Response | None:
        if token := self._gate.settings.http.token:
            scheme, _, given = request.headers.get("Authorization", "").partition(" ")
            matches = hmac.compare_digest(given.encode(errors="replace"), token.get_secret_value().encode())
            if scheme.lower() != "bearer" or not matches:
                return _error(
                    401, "send http.token as Authorization: Bearer TOKEN", {"WWW-Authenticate": "Bearer"}
                )
        elif self._listener.listen and not self._listener.listen.is_local:
            return _error(
                403, "/scan is closed because http.listen is not loopback; set http.token to open it"
            )
        if not self._gate.is_open:
            return _error(503, "the daemon is starting or stopping; try again later", _RETRY)
        if request.content_type == "multipart/form-data":
            return _error(415, "send the file as the body, not as a form: curl --data-binary @FILE")
        return None


def _error(status: int, text: str, headers: dict[str, str] | None = None) -> web.Response:
    return web.json_response({"error": text}, status=status, headers=headers)

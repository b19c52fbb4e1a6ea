"""HTTP: /metrics, /healthz, /readyz, /scan and /learn. /learn needs the token; off loopback, /scan too."""

import asyncio
from dataclasses import asdict

from aiohttp import web
from prometheus_client.aiohttp import make_aiohttp_handler

from imagespamd.learning.lessons import LABELS
from imagespamd.listeners import sockets
from imagespamd.listeners.gate import Gate, record
from imagespamd.listeners.intake import Message
from imagespamd.listeners.reporting import NotLearned
from imagespamd.listeners.review import Review
from imagespamd.listeners.web import bears, refuse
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
                web.post("/learn{label:(/.*)?}", self._learn),
            ]
        )
        application.add_subapp("/review", Review(gate).application)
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
            if refusal := await _receive(request, message):
                return refusal
            # With no token, any local user or web page can post here, and must not write to the store.
            vouched = bool(self._gate.settings.http.token)
            ruling = await self._gate.judge(envelope, message, may_skip=False, may_record=vouched)
        record("http", ruling)
        report = {"path": "-"} | describe(ruling.verdict, ruling.decision)
        if ruling.decision.action == "tempfail":
            return web.json_response(report, status=503, headers=_RETRY)
        return web.json_response(report)

    async def _learn(self, request: web.Request) -> web.Response:
        if not self._gate.settings.http.token:
            return refuse(403, "/learn is closed; set http.token to open it")
        if refusal := self._refusal(request):
            return refusal
        if (label := request.match_info["label"][1:]) not in LABELS:
            return refuse(404, "post to /learn/spam, /learn/ham or /learn/forget")
        # A slip here must not turn a user's report into the administrator's.
        reporter = request.query.get("reporter")
        if request.query and not (reporter and reporter.strip() and len(request.query) == 1):
            return refuse(400, "the one parameter is reporter=NAME; the administrator leaves it out")
        with Message(self._gate.intake) as message:
            if refusal := await _receive(request, message):
                return refusal
            try:
                outcome = await self._gate.reporting.learn("http", message, LABELS[label], reporter)
            except NotLearned as error:
                return refuse(503, str(error), _RETRY) if error.temporary else refuse(422, str(error))
        return web.json_response(asdict(outcome))

    def _refusal(self, request: web.Request) -> web.Response | None:
        if token := self._gate.settings.http.token:
            if not bears(request, token):
                return refuse(
                    401, "send http.token as Authorization: Bearer TOKEN", {"WWW-Authenticate": "Bearer"}
                )
        elif self._listener.listen and not self._listener.listen.is_local:
            return refuse(
                403, "/scan is closed because http.listen is not loopback; set http.token to open it"
            )
        if not self._gate.is_open:
            return refuse(503, "the daemon is starting or stopping; try again later", _RETRY)
        if request.content_type == "multipart/form-data":
            return refuse(415, "send the file as the body, not as a form: curl --data-binary @FILE")
        return None


async def _receive(request: web.Request, message: Message) -> web.Response | None:
    try:
        async with asyncio.timeout(CLIENT_TIMEOUT):
            async for piece in request.content.iter_any():
                if message.add(piece):
                    break
    except TimeoutError:
        return refuse(408, f"the upload took over {CLIENT_TIMEOUT} seconds")
    except web.RequestPayloadError:
        return refuse(400, "the body does not match its Content-Encoding or Transfer-Encoding")
    if not message.size:
        return refuse(400, "the body is empty; send a message or picture, as curl --data-binary @FILE does")
    return None

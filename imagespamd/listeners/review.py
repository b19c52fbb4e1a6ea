"""The review page and its requests, under /review. Nothing is served unless review.token is set.

The page itself holds no mail; all that does needs the token. Clustering and fitting happen in a process that
starts on demand and ends when it is idle, so the event loop only passes bytes along.
"""

import asyncio
import json
import os
import pickle
import sys
from contextlib import suppress
from importlib.resources import files
from typing import Annotated, Any

import sqlalchemy as sa
from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, Field, ValidationError

from imagespamd.config import Settings
from imagespamd.errors import SetupError
from imagespamd.learning.feedback import label_pictures
from imagespamd.learning.lessons import ADMINISTRATOR, Label
from imagespamd.learning.schema import previews, reports
from imagespamd.learning.store import Store
from imagespamd.listeners.gate import Gate
from imagespamd.listeners.web import bears, refuse
from imagespamd.scanning.process import ONE_THREAD

IDLE_SECONDS = 900
ANSWER_SECONDS = 300
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_Id = Annotated[int, Field(gt=0, lt=2**63)]
_Ids = Annotated[list[_Id], Field(max_length=1000)]


class _Nothing(BaseModel):
    pass


class _Next(BaseModel):
    skipped: list[_Id] = []
    undone: _Id | None = None


class _Picture(BaseModel):
    id: _Id


class _Campaigns(BaseModel):
    start: int = Field(default=0, ge=0)


class _Standings(BaseModel):
    ids: _Ids


class _Labels(BaseModel):
    labels: list[tuple[_Id, Label | None]] = Field(max_length=1000)


_QUESTIONS: dict[str, type[BaseModel]] = {
    **dict.fromkeys(("survey", "models", "refit", "rollback"), _Nothing),
    **{"next": _Next, "picture": _Picture, "campaigns": _Campaigns, "standings": _Standings},
}


class Review:
    def __init__(self, gate: Gate) -> None:
        self._gate, self._desk = gate, _Desk()
        self._page = {
            file.name: file.read_bytes() for file in (files("imagespamd.learning") / "page").iterdir()
        }
        self._previewing = asyncio.Semaphore(2)  # of the few calls that the store takes at once
        self.application = web.Application(middlewares=[self._guard])
        self.application.on_cleanup.append(lambda _: self._desk.stop())
        self.application.add_routes(
            [
                web.get("", self._redirect),
                web.get("/{name:[a-z.]*}", self._file),
                web.get(r"/api/previews/{id:\d{1,18}}", self._preview),
                web.post("/api/label", self._label),
                web.post(f"/api/{{name:{'|'.join(_QUESTIONS)}}}", self._ask),
            ]
        )

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        response: web.StreamResponse
        if not (token := self._gate.settings.review.token):
            response = refuse(404, "review is off; set review.token, and reload the daemon")
        elif request.match_info.handler not in (self._redirect, self._file) and not bears(request, token):
            response = refuse(401, "send review.token as Authorization: Bearer TOKEN")
            response.headers["WWW-Authenticate"] = "Bearer"
        else:
            try:
                response = await handler(request)
            except ValidationError as error:
                first = error.errors()[0]
                response = refuse(400, f"{'.'.join(map(str, first['loc'])) or 'the body'}: {first['msg']}")
            except SetupError as error:
                response = refuse(503, str(error))
        response.headers.update(_HEADERS)
        return response

    async def _redirect(self, _request: web.Request) -> web.Response:
        return web.Response(status=302, headers={"Location": "review/"})

    async def _file(self, request: web.Request) -> web.Response:
        if (name := request.match_info["name"] or "index.html") not in self._page:
            return refuse(404, "there is no such file")
        return web.Response(
            body=self._page[name], content_type=_TYPES[name.rpartition(".")[2]], charset="utf-8"
        )

    async def _preview(self, request: web.Request) -> web.Response:
        async with self._previewing:
            jpeg = await self._gate.site.call(_read_preview, int(request.match_info["id"]))
        return (
            web.Response(body=jpeg, content_type="image/jpeg") if jpeg else refuse(404, "no preview is kept")
        )

    async def _label(self, request: web.Request) -> web.Response:
        labels = dict(_Labels.model_validate_json(await request.read()).labels)
        return web.json_response({"before": await self._gate.site.call(_relabel, labels)})

    async def _ask(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        arguments = _QUESTIONS[name].model_validate_json(await request.read() or b"{}").model_dump()
        # Shielded, since a browser that leaves must not leave its answer in the pipe for the next one.
        answer = await asyncio.shield(self._desk.ask(self._gate.settings, name, arguments))
        return web.json_response(answer, status=503 if "error" in answer else 200)


class _Desk:
    """The process of `learning.desk`."""

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()
        self._idle: asyncio.TimerHandle | None = None

    async def ask(self, settings: Settings, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
        async with self._turn:
            if self._idle:
                self._idle.cancel()
            try:
                async with asyncio.timeout(ANSWER_SECONDS):
                    if not self._process or self._process.returncode is not None:
                        self._process = await _start()
                    process = self._process
                    assert process.stdin and process.stdout
                    process.stdin.write(pickle.dumps((settings, name, arguments)))
                    answer: dict[str, Any] = json.loads(await process.stdout.readline())
            except (OSError, ValueError):
                await self.stop()
                return {"error": "the review process stopped or gave no answer; try again"}
            self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._kill)
            return answer

    async def stop(self) -> None:
        if process := self._kill():
            await process.wait()

    def _kill(self) -> asyncio.subprocess.Process | None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
        return process


async def _start() -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "imagespamd.learning.desk"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=os.environ | ONE_THREAD,
        limit=2**24,
    )


def _read_preview(store: Store, id: int) -> bytes | None:
    with store.reading() as connection:
        jpeg: bytes | None = connection.scalar(sa.select(previews.c.jpeg).where(previews.c.picture_id == id))
    return jpeg


def _relabel(store: Store, labels: dict[int, Label | None]) -> list[tuple[int, Label | None]]:
    """Returns the labels as they were, which is all that undo needs."""
    own = sa.select(reports.c.picture_id, reports.c.label).where(reports.c.reporter == ADMINISTRATOR)
    with store.reading() as connection:
        before = dict(connection.execute(own.where(reports.c.picture_id.in_(labels))).tuples().all())
    for label in set(labels.values()):
        label_pictures(store, [id for id, wanted in labels.items() if wanted == label], label)
    return [(id, before.get(id)) for id in labels]

"""Decodes files and examines their pictures, reporting each one as it is done. Holds no torch."""

import pickle
import time
from dataclasses import dataclass
from typing import Any

import cv2

from imagespamd.config import Ocr
from imagespamd.extraction.contents import Gap, Source
from imagespamd.extraction.decode import decode
from imagespamd.extraction.picture import Picture
from imagespamd.reading.engines import Engine, open_engine
from imagespamd.scanning.cascade import examine
from imagespamd.scanning.confinement import cap_memory
from imagespamd.scanning.explain import draw_marks
from imagespamd.scanning.keeping import with_traits
from imagespamd.scanning.slates import Slates
from imagespamd.scanning.wire import Decoded, Examined, Failure, Finished, Instruction, Question
from imagespamd.scanning.workers.channel import Channel, run_worker


class NoAnswerError(Exception):
    """The model could not be asked."""


@dataclass(frozen=True)
class Reader:
    channel: Channel
    engine: Engine
    slates: Slates
    slate: int
    review: bool

    def read(self, source: Source) -> None:
        gaps = []
        started = time.monotonic()
        for number, item in enumerate(decode(source)):
            if isinstance(item, Gap):
                gaps.append(item.reason)
                continue
            self.channel.send(Decoded(time.monotonic() - started))
            instruction: Instruction = self.channel.receive()
            if instruction == "stop":
                return
            if instruction != "skip":
                self.channel.send(
                    self._examine(item, b"%s%d" % (source.digest, number), draw=instruction == "draw")
                )
            started = time.monotonic()
        self.channel.send(Finished(tuple(gaps)))

    def _examine(self, picture: Picture, place: bytes, draw: bool) -> Examined | Failure:
        started = time.monotonic()
        try:
            evidence = examine(picture, self.engine, self._ask)
            evidence = with_traits(evidence, picture, place, self._ask, self.review)
            seconds = time.monotonic() - started
            return Examined(evidence, seconds, draw_marks(picture, evidence) if draw else None)
        except MemoryError:
            raise
        except Exception as error:
            if isinstance(error, cv2.error) and error.code == cv2.Error.StsNoMem:
                raise MemoryError from error
            return Failure.of(error)

    def _ask(self, request: Any) -> Any:
        self.channel.send(Question(self.slates.pack(request, self.slate)))
        answer = self.channel.receive()
        if answer is None:
            raise NoAnswerError
        return pickle.loads(answer)


def work(channel: Channel, setup: tuple[Ocr, int, bool, int, int]) -> None:
    ocr, memory_mb, review, slates, slate = setup
    reader = Reader(channel, open_engine(ocr), Slates(slates), slate, review)
    cap_memory(memory_mb)
    channel.announce_ready()
    while True:
        reader.read(channel.receive())


if __name__ == "__main__":
    run_worker(work)

"""The real reader program, on scripts. A word acts while examined, or with `decode:` while decoded."""

import sys
from types import SimpleNamespace

from imagespamd.extraction.contents import Gap
from imagespamd.scanning.verdict import PictureEvidence
from tests.scanning.scripted.acts import act


def decode(source):
    for word in source.data.decode().split():
        act(word.removeprefix("decode:") if word.startswith("decode:") else "")
        yield Gap("page-limit") if word == "gap" else word


def examine(word, engine, ask):
    act(word)
    score = float(word.removeprefix("score:")) if word.startswith("score:") else 1.0
    return PictureEvidence(word, 1, 1, 0.0, {"IMAGE": score}, text=ask(word))


sys.modules["cv2"] = SimpleNamespace(error=())  # with numpy, it is slow to import
sys.modules["imagespamd.extraction.picture"] = SimpleNamespace(Picture=str)
sys.modules["imagespamd.extraction.decode"] = SimpleNamespace(decode=decode)
sys.modules["imagespamd.reading.engines"] = SimpleNamespace(Engine=object, open_engine=lambda settings: None)
sys.modules["imagespamd.scanning.cascade"] = SimpleNamespace(examine=examine)
sys.modules["imagespamd.scanning.keeping"] = SimpleNamespace(with_traits=lambda evidence, *_: evidence)
sys.modules["imagespamd.scanning.explain"] = SimpleNamespace(draw_marks=None)

from imagespamd.scanning.workers import channel, reader  # noqa: E402

channel.run_worker(reader.work)

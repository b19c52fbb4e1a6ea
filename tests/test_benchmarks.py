import subprocess
import sys
from collections import Counter

import psutil

from benchmarks.meters import cpu_seconds
from benchmarks.workloads import headline
from imagespamd.extraction.unpack import unpack
from imagespamd.training.corpus import Sample
from tests.drawing import text_picture


def test_cpu_time_counts_children_that_have_ended():
    before = cpu_seconds([psutil.Process()])
    subprocess.run([sys.executable, "-c", "import time\nwhile time.process_time() < 0.2: pass"], check=True)
    assert cpu_seconds([psutil.Process()]) - before >= 0.18


def test_the_headline_mix_is_fixed_held_out_and_new_to_the_cache_on_each_pass(tmp_path):
    kinds = [("ham", "photo")] * 30 + [("ham", "receipt")] * 8 + [("spam", "classic"), ("spam", "phish")] * 3
    corpus = []
    for number, (label, kind) in enumerate([*kinds, ("ham", "trained-on")]):
        text_picture(f"Picture {number}").save(path := tmp_path / f"{number}.png")
        split = "train" if kind == "trained-on" else "test"
        corpus.append(Sample(path, label, kind, "drawn", str(number), split, ""))

    mix = headline(corpus, "test", 20, seed=0)

    assert mix == headline(corpus, "test", 20, seed=0)
    assert Counter(mail.kind for mail in mix.mails) == {
        "photo": 8,
        "receipt": 8,
        "classic spam": 2,
        "modern lure": 2,
    }
    messages = mix.messages("first") + mix.messages("second")
    assert len({source.digest for message in messages for source in unpack(message).sources}) == 40

import pytest

from imagespamd.config import Workers
from imagespamd.scanning import capacity


@pytest.mark.parametrize(
    ("group", "limits", "readers"),
    [
        ("/", {"cpu.max": "250000 100000"}, 3),
        ("/a.slice/b.service", {"cpu.max": "max 100000", "a.slice/b.service/cpu.max": "400000 100000"}, 4),
        ("/a.slice/b.service", {"a.slice/memory.max": 3 * 2**29, "a.slice/b.service/memory.max": "max"}, 3),
    ],
)
def test_readers_follow_the_limits_of_a_container_or_a_unit(tmp_path, monkeypatch, group, limits, readers):
    (tmp_path / "a.slice/b.service").mkdir(parents=True)
    for name, text in (limits | {"membership": f"1:cpu:/elsewhere\n0::{group}"}).items():
        (tmp_path / name).write_text(f"{text}\n")
    monkeypatch.setattr(capacity, "_CGROUP", tmp_path)
    monkeypatch.setattr(capacity, "_MEMBERSHIP", tmp_path / "membership")
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(64))
    assert capacity.reader_count(Workers()) == readers

import json
import zipfile

import pytest

from imagespamd.context.domain_lists import read_domain_list
from imagespamd.context.model_file import SHIPPED, load_context_model, save_context_model
from imagespamd.errors import SetupError


@pytest.mark.parametrize(
    "line",
    [
        "Example.ORG.",
        "*.example.org",
        ".example.org  # note",
        "@example.org",
        "0.0.0.0 example.org",
        "127.0.0.1\tlocalhost localhost.localdomain\n255.255.255.255 broadcasthost\n::1 ip6-loopback\n"
        "fe80::1%lo0 localhost\n0.0.0.0 0.0.0.0\n0.0.0.0 example.org",
        "Rank,Domain\n17,example.org",
        '"www.example.org";',
        "https://example.org/a?b#c",
    ],
)
def test_a_list_is_read_as_people_save_it(tmp_path, line):
    (tmp_path / "list").write_bytes(f"\ufeff# ours\r\n\r\n{line}\r\nbit.ly/Abc".encode())
    assert read_domain_list(tmp_path / "list") == {"example.org", "bit.ly/abc"}


@pytest.mark.parametrize("line", ["domain", "a.example b.example", "ann@example.org", "a..example"])
def test_a_line_that_is_no_domain_is_named(tmp_path, line):
    (tmp_path / "list").write_text(f"example.org\n{line}\n")
    with pytest.raises(SetupError, match=r"list, line 2: .* is no domain"):
        read_domain_list(tmp_path / "list")


def test_the_shipped_model_is_small_and_survives_saving(tmp_path):
    assert SHIPPED.stat().st_size <= 1_500_000
    save_context_model(tmp_path / "copy.zip", load_context_model(None))
    assert load_context_model(tmp_path / "copy.zip") == load_context_model(None)


@pytest.mark.parametrize(
    "change, complaint",
    [
        ({"format": 2}, "from a later imagespamd"),
        ({"curves": {"MSG_TEXT": {"skip": float("nan"), "units": []}}}, "is damaged"),
        ({"curves": {"X\r\nEvil: 1": {"skip": 1, "units": []}}}, "is damaged"),
    ],
)
def test_a_bad_model_is_refused(tmp_path, change, complaint):
    with zipfile.ZipFile(SHIPPED) as good, zipfile.ZipFile(tmp_path / "bad.zip", "w") as bad:
        bad.writestr("context.json", json.dumps(json.loads(good.read("context.json")) | change))
        for name in ("emphasis", "weights"):
            bad.writestr(name, good.read(name))
    with pytest.raises(SetupError, match=complaint):
        load_context_model(tmp_path / "bad.zip")

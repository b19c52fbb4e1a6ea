import asyncio
import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from imagespamd.listeners.smtp_data import Stuffer, read_data

awkward = st.lists(st.sampled_from([b"\r", b"\n", b"\r\n", b".", b"\0", b"a"]), max_size=14).map(b"".join)
cuts = st.lists(st.integers(0, 30), max_size=8)
no_deadline = settings(deadline=None, max_examples=300)


def split(data, places):
    return [data[start:end] for start, end in pairwise([0, *sorted(places), None]) if data[start:end]]


def stuffed(pieces):
    stuffer = Stuffer()
    return b"".join(map(stuffer.feed, pieces)) + stuffer.finish()


def received(pieces):
    """The message, and what is left for the next command."""

    async def run():
        reader = asyncio.StreamReader()

        async def collect():
            return b"".join([piece async for piece in read_data(reader)])

        task = asyncio.create_task(collect())
        for piece in pieces:
            reader.feed_data(piece)
            await asyncio.sleep(0)
        reader.feed_eof()
        return await task, await reader.read()

    return asyncio.run(run())


@no_deadline
@given(awkward, cuts)
def test_data_is_read_as_rfc_5321_says_however_it_is_cut(wire, places):
    wire += b"\r\n.\r\nQUIT\r\n"
    lines = wire.split(b"\r\n")
    end = lines.index(b".")
    expected = b"".join(line.removeprefix(b".") + b"\r\n" for line in lines[:end])
    assert received(split(wire, places)) == (expected, b"\r\n".join(lines[end + 1 :]))


@no_deadline
@given(awkward, cuts)
def test_no_server_finds_an_early_end_and_only_dots_are_added(data, places):
    data += b"\r\n"
    wire = stuffed(split(data, places))
    assert wire == stuffed([data])
    assert not re.search(rb"[\r\n]\0?\.\0?[\r\n]", b"\r\n" + wire[:-3])
    arrived, rest = received([wire])
    assert (arrived.replace(b".", b""), rest) == (data.replace(b".", b""), b"")
    if not re.search(rb"[\r\n]\0?\.[\r\n\0]", b"\r\n" + data):
        assert arrived == data


@pytest.mark.parametrize(
    ("data", "wire"),
    [
        (b"", b".\r\n"),
        (b".\r\n", b"..\r\n.\r\n"),
        (b"a\n.b\r.c\r\n", b"a\n.b\r.c\r\n.\r\n"),
        (b"a\n.\nb\r\n", b"a\n..\nb\r\n.\r\n"),
        (b"no end.", b"no end.\r\n.\r\n"),
        (b"bare end\n", b"bare end\n\r\n.\r\n"),
    ],
)
def test_framing(data, wire):
    assert stuffed([data]) == wire


def test_a_client_that_leaves_has_sent_no_message():
    with pytest.raises(EOFError):
        received([b"Subject: x\r\n\r\nhalf\r\n."])

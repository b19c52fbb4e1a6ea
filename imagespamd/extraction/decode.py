"""From a source to its pictures, lazily and most telling first.

Runs decoders on untrusted bytes, so it belongs in a process with a memory cap and a deadline. Never raises
on bad input: what could not be looked at comes back as a `Gap`, once for each reason.
"""

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace

import cv2
from PIL import Image

from imagespamd.extraction.contents import Gap, Source
from imagespamd.extraction.formats import sniff
from imagespamd.extraction.limits import MAX_NESTING, Budget, LimitError
from imagespamd.extraction.mime import Part
from imagespamd.extraction.mosaic import decode_mosaic
from imagespamd.extraction.office import split_office
from imagespamd.extraction.pdf import attached_files, decode_pages, open_pdf
from imagespamd.extraction.picture import Picture
from imagespamd.extraction.raster import decode_raster
from imagespamd.extraction.svg import decode_svg
from imagespamd.extraction.unpack import gather


def decode(source: Source) -> Iterator[Picture | Gap]:
    reported: set[Gap] = set()
    for found in _guarded(source, Budget(), 0):
        if isinstance(found, Picture):
            yield found
        elif found not in reported:
            reported.add(found)
            yield found


def _guarded(source: Source, budget: Budget, depth: int) -> Iterator[Picture | Gap]:
    try:
        yield from _by_kind(source, budget, depth)
    except LimitError as limit:
        yield Gap(limit.reason)
    except Image.DecompressionBombError:
        yield Gap("pixel-limit")
    except MemoryError:
        yield Gap("memory-limit")
    except cv2.error as error:
        yield Gap("memory-limit" if error.code == cv2.Error.StsNoMem else "undecodable")
    except Exception:  # decoders raise every kind of error on damaged files
        yield Gap("undecodable")


def _by_kind(source: Source, budget: Budget, depth: int) -> Iterator[Picture | Gap]:
    if depth > MAX_NESTING:
        raise LimitError("nesting-limit")
    if source.tiles:
        yield from decode_mosaic(source.tiles)
        return
    match sniff(source.data):
        case "pdf":
            with closing(open_pdf(source.data)) as document:
                yield from decode_pages(document)
                yield from _inside(attached_files(document, budget, depth + 1), budget, depth + 1)
        case "zip":
            yield from _inside(split_office(source.data, budget, depth + 1), budget, depth + 1)
        case "svg":
            yield from decode_svg(source.data)
        case _:
            yield from decode_raster(source.data)


def _inside(files: Iterable[Part | Gap], budget: Budget, depth: int) -> Iterator[Picture | Gap]:
    contents = gather(files, budget)
    yield from contents.gaps
    for source in contents.sources:
        for found in _guarded(source, budget, depth):
            yield (
                replace(found, place=f"{source.origin} {found.place}".rstrip())
                if isinstance(found, Picture)
                else found
            )

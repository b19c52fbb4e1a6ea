"""SVG to a picture. No script runs, and the renderer is given no address that it could load."""

import io
import os
import re
import textwrap
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pybase64
import resvg_py
from PIL import Image
from selectolax.lexbor import LexborHTMLParser

from imagespamd.extraction.contents import Gap
from imagespamd.extraction.fitting import fitted, kept_area, trimmed
from imagespamd.extraction.flattening import flattened
from imagespamd.extraction.formats import as_utf8, sniff
from imagespamd.extraction.limits import LimitError
from imagespamd.extraction.markup import clean_address, data_uri_content
from imagespamd.extraction.picture import Picture
from imagespamd.extraction.raster import open_raster

_NAMESPACE = "http://www.w3.org/2000/svg"
_FRAGMENT = re.compile(r"#[\w.:-]+")
_LENGTH = re.compile(r"\s*(\d{1,9}(?:\.\d+)?)\s*(px|pt|mm|cm|in|em|)\s*")
_NUMBER = re.compile(r"-?\d{1,9}(?:\.\d+)?")
_UNITS = {"": 1, "px": 1, "pt": 4 / 3, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
_WINDOW = 1000, 750  # what a drawing with no size of its own fills
_SHORTEST_LONG_SIDE = 500
_DEEPEST_DRAWING = 3
_FONT = "DejaVu Sans"


def decode_svg(data: bytes) -> Iterator[Picture | Gap]:
    links: dict[str, None] = {}
    root = _disarmed(data, links, 0)
    width, height = _size(root)
    scale = min(
        max(1, _SHORTEST_LONG_SIDE / max(width, height)), (kept_area(width, height) / (width * height)) ** 0.5
    )
    root.attrib.setdefault("viewBox", f"0 0 {width} {height}")
    root.attrib.update(width=str(max(1, round(width * scale))), height=str(max(1, round(height * scale))))
    pixels = trimmed(flattened(Image.open(io.BytesIO(_rendered(root)))))
    yield from fitted(Picture("", round(width), round(height), pixels, links=tuple(links)))


def _rendered(root: Element) -> bytes:
    try:
        return resvg_py.svg_to_bytes(
            ElementTree.tostring(root, "unicode"),
            width=int(root.attrib["width"]),
            height=int(root.attrib["height"]),
            dpi=96,
            resources_dir=os.devnull,
            font_family=_FONT,
            serif_family=_FONT,
            sans_serif_family=_FONT,
            cursive_family=_FONT,
            fantasy_family=_FONT,
            monospace_family=f"{_FONT} Mono",
        )
    except BaseException as error:
        if type(error).__name__ == "PanicException":  # Rust's, which is no Exception and cannot be imported
            raise ValueError("the renderer gave up") from error
        raise


def _disarmed(data: bytes, links: dict[str, None], depth: int) -> Element:
    """The drawing with no address but fragments and checked data: URIs: the renderer would open files."""
    if depth > _DEEPEST_DRAWING:
        raise LimitError("nesting-limit")
    root = _parse(data)
    for element in list(root.iter()):
        element.tag = _local(element.tag)
        element.attrib = {_local(name): value for name, value in element.attrib.items()}
        element.attrib.pop("xmlns", None)
        address = element.attrib.pop("href", "").strip()
        if _FRAGMENT.fullmatch(address):
            element.set("href", address)
        elif element.tag == "a" and address:
            links[address[:2000]] = None
        elif content := data_uri_content(clean_address(address.encode())):
            _embed(element, content, links, depth)
    for element in list(root.iter("foreignObject")):
        _html_as_text(element, links, depth)
    root.set("xmlns", _NAMESPACE)
    return root


def _parse(data: bytes) -> Element:
    """As XML, or else as a browser parses an svg element in an HTML body."""
    try:
        return ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError):
        drawing = LexborHTMLParser(as_utf8(data)).css_first("svg")
        if drawing is None:
            raise
    root = Element("svg")
    pending = [(drawing, root)]
    while pending:
        node, element = pending.pop()
        element.attrib = {name: value or "" for name, value in node.attributes.items() if _is_name(name)}
        for child in node.iter(include_text=True):
            if child.is_text_node and len(element):
                element[-1].tail = (element[-1].tail or "") + (child.text_content or "")
            elif child.is_text_node:
                element.text = (element.text or "") + (child.text_content or "")
            elif child.is_element_node:
                tag = child.tag if child.tag and _is_name(child.tag) else "g"
                pending.append((child, ElementTree.SubElement(element, tag)))
    return root


def _is_name(name: str) -> bool:
    return bool(re.fullmatch(r"(?:\w+:)?[A-Za-z][\w-]*", name, re.ASCII))


def _local(name: str) -> str:
    return name.rpartition("}")[2].rpartition(":")[2]


def _embed(element: Element, content: bytes, links: dict[str, None], depth: int) -> None:
    """Makes the element show a file, in a form that the renderer can read and within the limits."""
    if sniff(content) == "svg":  # in place, since the renderer draws no text in a drawing that it loads
        inner = _disarmed(content, links, depth + 1)
        inner.attrib.setdefault("viewBox", "0 0 {} {}".format(*_size(inner)))
        inner.attrib.update(
            {name: element.attrib[name] for name in ("x", "y", "width", "height") if name in element.attrib}
        )
        element.tag = "g"
        element.append(inner)
        return
    try:
        image = open_raster(content)
    except OSError:
        return
    reduction = max(1, int((image.width * image.height / kept_area(*image.size)) ** 0.5))
    if reduction > 1 or not image.has_transparency_data:
        image = Image.fromarray(flattened(image, reduction=reduction))
    file = io.BytesIO()  # the renderer reads few formats, and none that is damaged
    (image if image.mode == "RGB" else image.convert("RGBA")).save(file, "PNG", compress_level=0)
    element.set("href", f"data:image/png;base64,{pybase64.b64encode_as_string(file.getvalue())}")


def _html_as_text(element: Element, links: dict[str, None], depth: int) -> None:
    """The renderer draws no HTML, so a foreignObject's words are set as plain lines and its pictures kept."""
    left, top = (_length(element.get(name)) or 0 for name in "xy")
    box = {name: element.get(name, "100%") for name in ("width", "height")}
    columns = max(10, int((_length(box["width"]) or _WINDOW[0]) / 10))
    for hidden in [*element.iter("script"), *element.iter("style")]:
        hidden.text = None
    lines = textwrap.wrap(" ".join(" ".join(element.itertext()).split())[:5000], columns)
    sources = [
        data_uri_content(clean_address(image.get("src", "").encode())) for image in element.iter("img")
    ]
    element.clear()
    element.tag = "g"
    for content in filter(None, sources):
        _embed(ElementTree.SubElement(element, "image", box, x=str(left), y=str(top)), content, links, depth)
    for number, line in enumerate(lines, 1):
        place = {"x": str(left), "y": str(top + 22 * number), "font-size": "16"}
        ElementTree.SubElement(element, "text", place).text = line


def _length(value: str | None) -> float | None:
    found = _LENGTH.fullmatch(value or "")
    return float(found[1]) * _UNITS[found[2]] if found else None


def _size(root: Element) -> tuple[float, float]:
    width, height = _length(root.get("width")), _length(root.get("height"))
    view = [float(number) for number in _NUMBER.findall(root.get("viewBox", ""))[:4]]
    if len(view) == 4 and min(view[2:]) > 0:
        shape = view[2] / view[3]
        width = width or (height * shape if height else min(_WINDOW[0], max(view[2], _SHORTEST_LONG_SIDE)))
        height = height or width / shape
    return max(1, width or _WINDOW[0]), max(1, height or _WINDOW[1])

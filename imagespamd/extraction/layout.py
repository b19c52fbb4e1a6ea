"""Works out where an HTML body puts its pictures, as far as is needed to join the slices of one.

It knows lines, blocks, floats, flex rows, tables with spans and absolute positions, from attributes and
inline styles. Spacing is left out, so slices meet without seams.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import islice

from imagespamd.extraction.contents import Tile
from imagespamd.extraction.formats import stated_size
from imagespamd.extraction.markup import clean_address, picture_addresses

TOKEN = re.compile(
    rb"""<!--.*?(?:-->|\Z)|<(style|script|title)\b.*?(?:</\1\s*+>?|\Z)"""
    rb"""|<(/?)([a-z][^\s/>]*+)((?:=\s*+"[^"]*+"?|=\s*+'[^']*+'?|[^>])*+)>?|([^<]++)""",
    re.S | re.I,
)
_ATTRIBUTE = re.compile(rb"""([\w-]++)(?:\s*+=\s*+(?:"([^"]*+)"?|'([^']*+)'?|(\S*+)))?""")
_DECLARATION = re.compile(rb"(?:^|;)\s*+([a-z-]++)\s*+:\s*+([^;]*+)")
_PIXELS = re.compile(rb"\s*(\d{1,5})(?:\.\d*)?\s*(?:px|!|$)")
_BLANK = re.compile(rb"\s+|&#?\w+;")
_BLOCKS = frozenset(b"div p center section figure li h1 h2 h3 h4 h5 h6 blockquote td th table".split())
_CELLS = (b"td", b"th")
_DEEPEST = 60
_MOST_SPAN = 50
_WINDOW = 800  # the width at which long strips wrap in a reading pane
_PROSE = 20  # fewer characters between two slices do not part them
TEXT_HEIGHT = 20

Properties = dict[bytes, bytes]


@dataclass
class _Box:
    """An element's content so far, placed from its top left corner."""

    tag: bytes = b""
    properties: Properties = field(default_factory=dict)
    tiles: list[Tile] = field(default_factory=list)
    width: int = 0
    height: int = 0
    line_top: int = 0
    line_width: int = 0
    rows: list[list["_Box"]] = field(default_factory=list)  # of a table

    def number(self, name: bytes) -> int:
        found = _PIXELS.match(self.properties.get(name, b""))
        return int(found[1]) if found else 0

    def has(self, name: bytes, *values: bytes) -> bool:
        return self.properties.get(name, b"").startswith(values)

    def break_line(self) -> None:
        self.line_top, self.line_width = self.height, 0

    def put(self, child: "_Box", left: int, top: int) -> None:
        self.tiles += (replace(tile, left=tile.left + left, top=tile.top + top) for tile in child.tiles)
        self.width = max(self.width, left + child.width)
        self.height = max(self.height, top + child.height)

    def flow(self, child: "_Box") -> None:
        if child.has(b"display", b"none"):
            return
        if child.has(b"position", b"absolute", b"fixed"):
            self.put(child, child.number(b"left"), child.number(b"top"))
            return
        is_block = child.has(b"display", b"block") or (
            child.tag in _BLOCKS and not child.has(b"display", b"inline", b"table-cell")
        )
        is_floated = child.has(b"float", b"left") or (
            child.tag in (b"img", b"table") and child.has(b"align", b"left")
        )
        in_row = self.has(b"display", b"flex") and not self.has(b"flex-direction", b"column")
        on_own_line = is_block and not is_floated and not in_row
        is_strip = child.width > max(_WINDOW / 2, 3 * child.height)
        room = self.number(b"width") or (_WINDOW if is_strip else 0)
        if on_own_line or (room and self.line_width + child.width > room):
            self.break_line()
        self.put(child, self.line_width, self.line_top)
        self.line_width += child.width
        if on_own_line:
            self.break_line()


def lay_out(markup: bytes, raster_at: Callable[[bytes], bytes | None]) -> list[Tile]:
    """The place of each picture that `raster_at` finds for an address, in document order."""
    stack = [_Box()]
    for token in TOKEN.finditer(markup):
        _, closing, tag, attributes, text = token.groups(b"")
        tag = tag.lower()
        if len(text) > _PROSE and len(_BLANK.sub(b"", text[:2000])) > _PROSE:
            if not stack[-1].has(b"font-size", b"0", b"1px"):
                stack[-1].flow(_Box(b"p", height=TEXT_HEIGHT))
        elif closing:
            _close(stack, _CELLS if tag == b"tr" else (tag,))
        elif tag in (b"br", b"hr"):
            stack[-1].break_line()
        elif tag == b"tr":
            _close(stack, _CELLS)
            stack[-1].rows.append([])
        elif tag in (b"img", b"image"):
            box = _Box(b"img", _properties(attributes))
            _show(box, raster_at(clean_address(box.properties.get(b"src", b""))))
            stack[-1].flow(box)
        elif tag in _BLOCKS and len(stack) < _DEEPEST:
            if tag in _CELLS or tag == stack[-1].tag == b"p":
                _close(stack, _CELLS if tag in _CELLS else (tag,))
            stack.append(box := _Box(tag, _properties(attributes)))
            if b"background" in attributes.lower():
                _show(box, raster_at(next(picture_addresses(attributes), b"")))
                box.height = 0 if box.tiles and not box.number(b"height") else box.height
    while len(stack) > 1:
        _pop(stack)
    return stack[0].tiles


def _properties(attributes: bytes) -> Properties:
    """Attributes and inline style in one, since `width` means the same in both and the style wins."""
    found: Properties = {}
    for attribute in islice(_ATTRIBUTE.finditer(attributes), 50):
        name, *value = attribute.groups(b"")
        found.setdefault(name.lower(), b"".join(value))
    style = dict(_DECLARATION.findall(found.get(b"style", b"").lower()))
    return found | {name: value for name, value in style.items() if name != b"src" and b"%" not in value}


def _show(box: _Box, raster: bytes | None) -> None:
    size = stated_size(raster) if raster else None
    if raster and size and min(size):
        width, height = box.number(b"width"), box.number(b"height")
        box.width = width or (height * size[0] // size[1] if height else size[0]) or 1
        box.height = height or (width * size[1] // size[0] if width else size[1]) or 1
        box.tiles.append(Tile(raster, 0, 0, box.width, box.height))


def _close(stack: list[_Box], tags: tuple[bytes, ...]) -> None:
    """Ends the innermost open element of these kinds, but never reaches out of a table to do so."""
    if tags[0] not in _BLOCKS:
        return
    for level in range(len(stack) - 1, 0, -1):
        if stack[level].tag in tags:
            while len(stack) > level:
                _pop(stack)
            return
        if stack[level].tag == b"table":
            return


def _pop(stack: list[_Box]) -> None:
    box = stack.pop()
    parent = stack[-1]
    if box.rows:
        _arrange_cells(box)
    if box.tag in _CELLS and parent.tag == b"table":
        parent.rows = parent.rows or [[]]
        parent.rows[-1].append(box)
    else:
        parent.flow(box)


def _arrange_cells(table: _Box) -> None:
    busy_until: dict[int, int] = {}  # the first free row of each column
    cells, columns, rows = [], [], []
    for row, row_cells in enumerate(table.rows):
        column = 0
        for cell in row_cells:
            while busy_until.get(column, 0) > row:
                column += 1
            across, down = (min(_MOST_SPAN, cell.number(span) or 1) for span in (b"colspan", b"rowspan"))
            busy_until.update(dict.fromkeys(range(column, column + across), row + down))
            cells.append(cell)
            columns.append((column, column + across, cell.width))
            rows.append((row, row + down, cell.height))
            column += across
    lefts, tops, top = _grid_lines(columns), _grid_lines(rows), table.line_top
    for cell, (column, _, _), (row, _, _) in zip(cells, columns, rows, strict=True):
        table.put(cell, lefts[column], top + tops[row])


def _grid_lines(spans: list[tuple[int, int, int]]) -> list[int]:
    """The least offsets of a table's lines that leave each (first line, last line, length) its room."""
    lines = [0]
    for first, last, length in sorted(spans, key=lambda span: span[1]):
        lines += [lines[-1]] * (last + 1 - len(lines))
        lines[last] = max(lines[last], lines[first] + length)
    return lines

"""Rows of a CSV file as people and spreadsheets save it. Raises SetupError with the file, line and cause."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from imagespamd.errors import SetupError

DELIMITERS = ",;\t|"


@dataclass(frozen=True)
class Row:
    path: Path
    line: int
    cells: dict[str, str]  # by column name, in lower case and with underscores for spaces

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def fault(self, cause: str) -> SetupError:
        return SetupError(f"{self.path}, line {self.line}: {cause}")

    def choice(self, column: str, allowed: Sequence[str]) -> str:
        if self[column].lower() not in allowed:
            raise self.fault(f"{column} is {self[column]!r}; write one of {', '.join(allowed)}")
        return self[column].lower()


def read_rows(path: Path, required: Sequence[str]) -> list[Row]:
    """The non-empty rows below the first line that names all the `required` columns."""
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines(keepends=True)
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise SetupError(f"{path} is not UTF-8 text; save it as CSV UTF-8") from error
    for skipped, line in enumerate(lines):
        for delimiter in DELIMITERS:
            if set(required) <= {cell.strip().strip('"').strip().lower() for cell in line.split(delimiter)}:
                return list(_rows(path, lines, skipped, delimiter))
    raise SetupError(f"{path} has no header line with the columns {', '.join(required)}")


def _rows(path: Path, lines: list[str], skipped: int, delimiter: str) -> Iterator[Row]:
    # Strict, or a quote left open would silently swallow every row below it.
    reader = csv.reader(lines[skipped:], delimiter=delimiter, skipinitialspace=True, strict=True)
    place = Row(path, skipped + 1, {})
    try:
        names = ["_".join(name.lower().split()) for name in next(reader)]
        if twice := [name for name in names if name and names.count(name) > 1]:
            raise place.fault(f"two columns are named {twice[0]!r}; remove one")
        while True:
            place = Row(path, skipped + reader.line_num + 1, {})
            if (record := next(reader, None)) is None:
                return
            cells = [cell.strip() for cell in record]
            if any(cells[len(names) :]):
                raise place.fault(f"more cells than columns; quote a cell that holds {delimiter!r}")
            if any("\0" in cell for cell in cells):
                raise place.fault("a cell holds a NUL byte; the file is damaged")
            if any(cells):
                yield Row(path, place.line, dict(zip(names, cells, strict=False)))
    except csv.Error as error:
        raise place.fault(f"{error}; look for a stray quote") from error

"""Reads a YAML file into a pydantic model. Any fault is one SetupError: file, line, key and likely mend."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from imagespamd.errors import SetupError

M = TypeVar("M", bound=BaseModel)

_MENDS = {
    "float_parsing": "write a plain number, such as 5 or 7.5",
    "float_type": "write a plain number, such as 5 or 7.5",
    "int_parsing": "write a plain whole number",
    "int_type": "write a plain whole number",
    "bool_parsing": "write true or false",
    "bool_type": "write true or false",
    "model_type": "write indented `key: value` lines under it, with a space after each colon",
    "dict_type": "write indented `key: value` lines under it, with a space after each colon",
    "tuple_type": "write a list, such as [one, two]",
    "too_short": "name at least one",
}


class _Loader(yaml.SafeLoader):
    """Leaves scalars as text for the model to convert: YAML 1.1 reads 0660 as 432, and `no` as false."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if (name := str(key.value).lower()) in seen:
                problem = f"{key.value} is given twice; merge the two"
                raise yaml.constructor.ConstructorError(problem=problem, problem_mark=key.start_mark)
            seen.add(name)
        return super().construct_mapping(node, deep)


for _kind in ("bool", "int", "float", "timestamp"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_kind}", lambda _loader, node: node.value)


def read_model(model: type[M], path: Path) -> M:
    try:
        text = path.read_bytes()
        if pasted := re.search(rb"(?m)^[^#\n]*\xc2\xa0", text):  # it looks like a space, but not to YAML
            line = text.count(b"\n", 0, pasted.end()) + 1
            raise SetupError(f"{path}:{line}: a no-break space, as copied from a web page; retype the spaces")
        loader = _Loader(text)
        root = loader.get_single_node()
        data = (root and loader.construct_document(root)) or {}
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}; give --config a readable YAML file") from None
    except yaml.MarkedYAMLError as error:
        raise SetupError(_syntax_fault(path, error)) from None
    except yaml.YAMLError:
        raise SetupError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    if not isinstance(root, yaml.MappingNode):
        if data:
            raise SetupError(f"{path}: not a configuration; write `key: value` lines, such as dry_run: true")
        return model()
    for key, value in root.value:
        if value.value == "" and key.value in model.model_fields:  # its keys are all commented out
            del data[key.value]
    try:
        return model.model_validate(data, context={"directory": path.absolute().parent})
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(part for part in fault["loc"] if isinstance(part, str) and part != "[key]")
        place = f"{path}:{_line(root, fault['loc'])}"
        raise SetupError(" ".join(f"{place}: {key}: {_explain(model, fault)}".split())) from None


def _syntax_fault(path: Path, error: yaml.MarkedYAMLError) -> str:
    line = error.problem_mark.line + 1 if error.problem_mark else 1
    if isinstance(error, yaml.constructor.ConstructorError):
        return f"{path}:{line}: {error.problem}"
    mend = "check the indentation, put a space after each key's colon, and quote values that hold [ or @"
    if "'\\t'" in str(error.problem):
        mend = "use spaces, not tabs"
    return f"{path}:{line}: not valid YAML ({error.problem}); {mend}"


def _line(node: yaml.Node, location: Sequence[str | int]) -> int:
    line = node.start_mark.line
    for part in location:
        for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
            if key.value == part:
                line, node = key.start_mark.line, value
    return int(line) + 1


def _explain(model: type[BaseModel], fault: ErrorDetails) -> str:
    if fault["type"] == "extra_forbidden":
        return f"unknown key; {_nearest_key(model, [str(part) for part in fault['loc']])}"
    mend = _MENDS.get(fault["type"]) or fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "too_short" and "token" in fault["loc"]:
        mend = "it is too short; make one with: openssl rand -hex 16"
    mend = mend.replace("Input should", "it should").replace("Value should", "it should")
    value = fault["input"]
    secret = not {"token", "url"}.isdisjoint(fault["loc"])
    if isinstance(value, dict | BaseModel) or fault["type"] == "model_type" or secret:
        return mend
    return f"{'an empty value' if value is None else repr(value)[:80]} will not do; {mend}"


def _nearest_key(model: type[BaseModel], location: list[str]) -> str:
    *parents, name = location
    keys = list(_keys(model))
    siblings = [
        key[-1]
        for key in keys
        if len(key) == len(location)
        and all(part in (parent, "*") for part, parent in zip(key, parents, strict=False))
    ]
    name = name.lower().replace("-", "_")
    if name not in siblings:
        homes = [key for key in keys if name in (key[-1], ".".join(key)) and "*" not in key]
        if homes:
            places = " or ".join(".".join(key[:-1]) or "no section" for key in homes)
            return f"{homes[0][-1]} belongs under {places}: check the indentation"
    if close := get_close_matches(name, siblings, n=1):
        return f"did you mean {close[0]}?"
    return f"the keys here are {', '.join(siblings)}"


def _keys(model: type[BaseModel]) -> Iterator[tuple[str, ...]]:
    """Every key's path. `*` stands for a name that the user chooses."""
    for name, field in model.model_fields.items():
        yield (name,)
        for kind in (field.annotation, *get_args(field.annotation)):
            if isinstance(kind, type) and issubclass(kind, BaseModel):
                prefix = (name,) if kind is field.annotation else (name, "*")
                yield from (prefix + key for key in _keys(kind))

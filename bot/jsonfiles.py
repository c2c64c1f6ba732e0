"""Reads the JSON files that people hand to commands, and names what is wrong with them."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from core.errors import InputError

Model = TypeVar("Model", bound=BaseModel)


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"Cannot read {path}: save it as UTF-8.") from None


def read_json(path: Path, model: type[Model]) -> Model:
    return _parse(read_text(path), model, str(path))


def read_json_lines(path: Path, model: type[Model]) -> list[Model]:
    lines = enumerate(read_text(path).split("\n"), start=1)
    return [_parse(line, model, f"{path}, line {number}") for number, line in lines if line.strip()]


def _parse(text: str, model: type[Model], place: str) -> Model:
    try:
        return model.model_validate_json(text)
    except ValidationError as error:
        raise InputError(f"{place}: {first_fault(error)}") from None


def first_fault(error: ValidationError) -> str:
    first = error.errors()[0]
    field = ".".join(map(str, first["loc"]))
    return f"{field + ': ' if field else ''}{first['msg']}."

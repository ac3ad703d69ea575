"""The checks that all incoming JSON passes before anything else reads it."""

from typing import Any

from msgspec import json

from parlour.site import limits
from parlour.site.refusals import Refused


def parse(raw: bytes | str) -> Any:
    try:
        value = json.decode(raw)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:  # Bad syntax, bad UTF-8, lone surrogates, numbers out of range.
        raise malformed(f"That is not valid JSON: {error}") from None
    _check(value, limits.JSON_DEPTH)
    return value


def malformed(message: str) -> Refused:
    return Refused(400, "malformed", message)


def too_large(most: int = limits.BODY_BYTES) -> Refused:
    return Refused(413, "too_large", f"At most {most // 1024} KB can be sent at once.")


def _too_deep() -> Refused:
    return Refused(400, "too_deep", f"JSON may nest at most {limits.JSON_DEPTH} deep.")


def _check(value: Any, depth: int) -> None:
    kind = type(value)
    if kind is str:
        if "\0" in value:
            raise malformed("Text can't hold the character NUL.")
    elif kind is list or kind is dict:
        if depth == 0:
            raise _too_deep()
        for item in value if kind is list else (*value, *value.values()):
            if type(item) is not str or "\0" in item:
                _check(item, depth - 1)
    elif value is not None and abs(value) > limits.LARGEST_NUMBER:
        raise malformed("A number is too large.")

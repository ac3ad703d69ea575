"""The optional libraries that the environments need."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        remedy = f'Install Parlour with its `{extra}` extra: pip install ".[{extra}]" in a clone.'
        raise ModuleNotFoundError(f"{error}. {remedy}", name=error.name) from None

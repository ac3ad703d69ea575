"""Two nodes may change one table at once. The loser's act is judged again, after the winner's."""

from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from parlour.store.errors import Conflict

TRIES = 12
"""More than a table has seats."""

Args = ParamSpec("Args")
Answer = TypeVar("Answer")


def again_if_beaten(
    act: Callable[Args, Coroutine[Any, Any, Answer]],
) -> Callable[Args, Coroutine[Any, Any, Answer]]:
    @wraps(act)
    async def persistent(*args: Args.args, **named: Args.kwargs) -> Answer:
        tries = 1
        while True:
            try:
                return await act(*args, **named)
            except Conflict:
                if (tries := tries + 1) > TRIES:
                    raise

    return persistent

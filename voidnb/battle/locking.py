"""One change at a time. Players' phones act on a thread of their own, beside the GM's code."""

from collections.abc import Callable
from functools import wraps
from threading import RLock
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

# One for all: a change redraws screens, and a screen makes changes, so two locks could deadlock.
lock = RLock()


def locked(function: F) -> F:
    """Mark whatever changes a battle, or reads its history in more than one go."""

    @wraps(function)
    def holding(*args: Any, **named: Any) -> Any:
        with lock:
            return function(*args, **named)

    return cast(F, holding)

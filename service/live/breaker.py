"""Remembering that Redis is away, so that nobody waits to find it out again."""

import math
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from time import monotonic

from redis import RedisError

LOOK_SECONDS = 0.5


class Breaker:
    def __init__(self, is_back: Callable[[], object]) -> None:
        self._is_back = is_back
        self._next_look: float | None = None

    def trip(self) -> None:
        if self._next_look is None:
            self._next_look = monotonic() + LOOK_SECONDS

    def is_open(self) -> bool:
        """Never waits: the look for Redis's return is taken in the background."""
        next_look = self._next_look
        if next_look is None:
            return False
        if next_look < monotonic():
            self._next_look = math.inf
            Thread(target=self._look, daemon=True).start()
        return True

    def _look(self) -> None:
        back: object = False
        try:
            with suppress(RedisError):
                back = self._is_back()
        finally:
            self._next_look = None if back else monotonic() + LOOK_SECONDS

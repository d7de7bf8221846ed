"""Folded states, so that a move costs the same in the last round as in the first."""

from threading import Lock

from cachetools import LRUCache, TTLCache

from domain.game import Game

IDLE_SECONDS = 600
ENDED_GAMES = 100


class GameCache:
    """Only a head start: every load checks the cached head against the log."""

    def __init__(self, size: int) -> None:
        self._live: TTLCache[str, Game] = TTLCache(size, IDLE_SECONDS)
        self._ended: LRUCache[str, Game] = LRUCache(ENDED_GAMES)  # kept apart, so they never crowd out play
        self._lock = Lock()

    def get(self, game_id: str) -> Game | None:
        with self._lock:
            return self._live.get(game_id) or self._ended.get(game_id)

    def put(self, game: Game) -> None:
        with self._lock:
            if game.is_over:
                self._live.pop(game.id, None)
                self._ended[game.id] = game
            else:
                self._live[game.id] = game

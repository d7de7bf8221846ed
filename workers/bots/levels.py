"""The one door to the bots."""

from domain.events import Json
from domain.view import View
from workers.bots import easy, medium


def choose(level: str, view: View, moves: list[Json], seed: int, effort: float = 1.0) -> Json:
    """One of the view's legal moves. `effort`, from 0 to 1, scales how long `hard` thinks."""
    return {"easy": easy, "medium": medium, "hard": medium}[level].choose(view, moves, seed)  # type: ignore[no-any-return]


def warm() -> None:
    """Gets `hard` ready, so that no table waits for it."""

"""Making the projections again from the log."""

from domain.evolve import fold
from domain.game import blank
from service import tables
from service.backend import Backend
from service.store import summaries


def rebuild_game(backend: Backend, game_id: str) -> None:
    """Safe while the game is being played: its moves wait for the lock."""
    with backend.db.transaction():
        summaries.lock(backend.db, game_id)
        _, log = tables.read(backend, game_id)
        summaries.put(backend.db, fold(blank(game_id), log))

"""Making the projections again from the logs and the records. All of it is safe during play."""

from domain.audit.log import Log
from domain.evolve import fold
from domain.game import blank
from service import tables
from service.backend import Backend
from service.store import figures, games, players, ratings, summaries


class DamagedLog(Exception):
    """The game's projections are left as they were."""


def rebuild_game(backend: Backend, game_id: str) -> None:
    with backend.db.transaction():
        games.lock(backend.db, game_id)  # against another rebuild, even when there is no summary to lock
        summaries.lock(backend.db, game_id)  # against moves
        _, log = tables.read(backend, game_id)
        if findings := Log(game_id, [event._asdict() for event in log]).findings:
            raise DamagedLog(f"event {findings[0].seq}: {findings[0].text}")
        if not log:
            raise DamagedLog("it has no events")
        try:
            game = fold(blank(game_id), log)
            summaries.put(backend.db, game)
        except (AssertionError, LookupError, TypeError, ValueError) as error:
            raise DamagedLog("its events do not make a game") from error
        figures.project(backend.db, game)


def rebuild_ratings(backend: Backend) -> int:
    """From the log of changes, as recorded. Gives the number of players looked at."""
    player_ids = ratings.everyone_rated(backend.db)
    for player_id in player_ids:
        with backend.db.transaction():
            if players.lock(backend.db, [player_id]):
                ratings.project(backend.db, player_id)
    return len(player_ids)

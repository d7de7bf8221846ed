"""The one path of every change, whoever makes it: load, decide, append, signal."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from domain.cards import Seat
from domain.events import Event, Fact
from domain.evolve import skim
from domain.game import Game, blank
from domain.record import Step, record
from service import ratings
from service.access import Caller, admit, no_such_game
from service.account_hold import require_account
from service.backend import Backend
from service.refusals import Unavailable
from service.store import events, figures, games
from service.store.database import Database
from service.store.games import StoredGame

ATTEMPTS = 20


class Table(NamedTuple):
    """A game as one reader finds it."""

    game: Game
    you: Seat | None
    stored: StoredGame
    events: Sequence[Event] = ()  # those just appended, or those asked for

    @property
    def is_away(self) -> bool:
        """Whether a bot stands in for the reader."""
        return self.you is not None and self.game.chairs[self.you].away


def load(backend: Backend, game_id: str, caller: Caller | None, after: int | None = None) -> Table:
    """In one query when the game is cached. No caller means the server itself."""
    start = backend.cache.get(game_id) or blank(game_id)
    first = start.version if after is None else min(start.version, after + 1)
    stored, log = read(backend, game_id, first)
    you = admit(caller, stored) if caller else None
    if start.version and not any(event.hash == start.head for event in log):
        # After a restore or a failover, the cache can hold a history that the database does not.
        start = blank(game_id)
        stored, log = read(backend, game_id, 1)
    game = skim(start, [event for event in log if event.seq > start.version])
    if game is not start:
        backend.db.after_commit(lambda: backend.cache.put(game))
    return Table(game, you, stored, () if after is None else [event for event in log if event.seq > after])


def read(backend: Backend, game_id: str, first: int = 1) -> tuple[StoredGame, list[Event]]:
    """A game's records and its events from `first`, unfolded and as they were at one instant."""
    found = games.read(backend.db, game_id, first)
    if found is None:
        raise no_such_game()
    return found


def change(
    backend: Backend, game_id: str, caller: Caller | None, decide: Callable[[Table], list[Fact]]
) -> Table:
    """Of two writers one loses, and decides again on the new state."""
    for _ in range(ATTEMPTS):
        table = load(backend, game_id, caller)
        step = record(table.game, decide(table), backend.now())
        if not step.events or _append_for(backend, caller, table, step):
            return table._replace(game=step.game, events=step.events)
    raise Unavailable("game_busy", "Too many changes to this game came at once: send yours again")


def append(backend: Backend, before: Game, step: Step) -> bool:
    """False, with nothing stored, if the log has moved on from `before`."""
    finishes = step.game.status == "finished" and before.status != "finished"
    if not (_finish if finishes else events.append)(backend.db, before, step):
        return False
    backend.db.after_commit(lambda: _announce(backend, step.game))
    return True


def _append_for(backend: Backend, caller: Caller | None, table: Table, step: Step) -> bool:
    if not (caller and table.is_away):
        return append(backend, table.game, step)
    # Deleting a player who is away appends nothing, so the log's head would not stop their return.
    with backend.db.transaction():
        require_account(backend.db, caller.player_id)
        return append(backend, table.game, step)


def _finish(db: Database, before: Game, step: Step) -> bool:
    """The last move, the figures and the ratings commit together, so each happens exactly once."""
    with db.transaction():
        rated = ratings.lock_players(db, before.id) if before.setup.rated else {}
        if not events.append(db, before, step):
            return False
        figures.project(db, step.game)
        if rated:
            ratings.rate(db, step.game, rated)
    return True


def _announce(backend: Backend, game: Game) -> None:
    backend.cache.put(game)
    backend.signals.game_changed(game)

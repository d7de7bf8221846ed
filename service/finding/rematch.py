"""The same table again, for those who ask."""

from domain.cards import SEATS, Seat
from domain.game import Game
from domain.refusals import WrongMoment
from service import tables
from service.access import Caller, require_seat
from service.accounts.account_hold import require_account
from service.backend import Backend
from service.finding import lobby
from service.store import games
from service.tables import Table

BOT_FOR_THE_DELETED = "medium"


def rematch(backend: Backend, caller: Caller, game_id: str) -> Table:
    """The first to ask opens the table, and the others join it."""
    with backend.db.transaction():
        require_account(backend.db, caller.player_id)
        games.lock(backend.db, game_id)
        old = tables.load(backend, game_id, caller)
        seat = require_seat(old.you)
        if not old.game.is_over:
            raise WrongMoment("game_not_over", "A rematch can be had once the game is over")
        if _fell_through(old.game):
            raise WrongMoment("wrong_phase", "This game never started, so it has no rematch")
        new_id = old.stored.rematch_id
        if new_id is None or _fell_through(tables.load(backend, new_id, None).game):
            new_id = _open_table(backend, old, seat, caller.player_id)
            games.set_rematch(backend.db, game_id, new_id)
            backend.db.after_commit(lambda: backend.signals.people_changed(game_id))
        return lobby.join(backend, caller, new_id)


def _open_table(backend: Backend, old: Table, seat: Seat, player_id: str) -> str:
    # Never rated, or four friends could farm ratings.
    setup = old.game.setup._replace(
        origin="rematch", rated=False, start_seconds=backend.config.entropy_seconds
    )
    kept = {person.seat for person in old.stored.people}
    bots = {other: old.game.chairs[other].bot or BOT_FOR_THE_DELETED for other in SEATS if other not in kept}
    return lobby.open_table(backend, old.game.rules, setup, {seat: player_id}, bots)


def _fell_through(game: Game) -> bool:
    return game.is_over and game.deal is None

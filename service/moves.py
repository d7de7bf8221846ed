"""A person's move. Its number makes it safe to send twice, however late."""

from itertools import takewhile

from domain.decide import decide
from domain.events import Event, Fact
from domain.evolve import made_move
from domain.moves import MadeMove, Move
from domain.outcomes import is_outcome
from domain.refusals import WrongMoment
from service import tables
from service.access import Caller, require_seat
from service.backend import Backend
from service.store import events
from service.tables import Table

_LONGEST_STEP = 8  # a move and all the outcomes that one move can have


def make_move(backend: Backend, caller: Caller, game_id: str, number: int, move: Move) -> Table:
    """The table, with the events that this move caused, now or when it was first sent."""

    def play(table: Table) -> list[Fact]:
        seat = require_seat(table.you)
        return decide(table.game, seat, move) if number == table.game.move_number else []

    table = tables.take_turn(backend, game_id, caller, play)
    return table if table.events else table._replace(events=_made_before(backend, table, number, move))


def _made_before(backend: Backend, table: Table, number: int, move: Move) -> list[Event]:
    game = table.game
    found = events.from_move(backend.db, game.id, number, _LONGEST_STEP) if number < game.move_number else []
    if not found or made_move(found[0]) != MadeMove(number, require_seat(table.you), "player", move):
        raise WrongMoment(
            "stale_move",
            "This move is number {number}, but the next move is number {next}",
            number=number,
            next=game.move_number,
        )
    events.await_standby(backend.db)  # the first try's commit may never have been confirmed
    return [found[0], *takewhile(is_outcome, found[1:])]

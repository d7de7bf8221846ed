"""When the server must act without being asked, and what it may do then."""

from typing import Literal, NamedTuple

from domain.cards import SEATS
from domain.decide import turn
from domain.events import Fact
from domain.game import Game
from domain.moments import later


class Duty(NamedTuple):
    kind: Literal["start", "bot_turn", "timeout", "abandon"]
    at: str


def deadline(game: Game) -> str | None:
    """When the clock moves for the person whose turn it is."""
    if game.setup.turn_seconds is None:
        return None
    seat = turn(game)
    if seat is None or game.chairs[seat].controller != "player":
        return None
    return later(game.since, game.setup.turn_seconds)


def duty(game: Game) -> Duty | None:
    if game.is_over:
        return None
    if game.status == "waiting":
        return _before_the_start(game)
    if not game.is_attended:
        return Duty("abandon", later(game.since, game.setup.absence_seconds))
    seat = turn(game)
    if seat is not None and game.chairs[seat].controller == "bot":
        return Duty("bot_turn", game.at)
    at = deadline(game)
    return Duty("timeout", at) if at else None


def abandon(game: Game) -> list[Fact]:
    return [Fact("game_abandoned", {"reason": "never_started" if game.status == "waiting" else "deserted"})]


def restart() -> list[Fact]:
    """The wait that is running starts again, because the server was out of reach during it."""
    return [Fact("clock_restarted", {"reason": "outage"})]


def _before_the_start(game: Game) -> Duty:
    if game.free_seats or game.setup.start_seconds is None:
        return Duty("abandon", later(game.since, game.setup.lobby_seconds))
    if all(game.entropy[seat] for seat in SEATS if game.chairs[seat].is_person):
        return Duty("start", game.at)
    return Duty("start", later(game.since, game.setup.start_seconds))

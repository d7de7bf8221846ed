"""The moves that a person would not laugh at. Every level chooses among these."""

from domain.cards import TRUMPS
from domain.events import Json
from domain.view import View
from workers.bots.bits import NO_TRUMPS, as_bits, count, holding
from workers.bots.thumb import may_dash_call, sure_tricks

FEWEST_TRUMPS = 3


def sensible_moves(view: View) -> list[Json]:
    """The legal moves, less any promise of fewer tricks than the hand is bound to take."""
    legal, hand = view["legal_moves"], as_bits(view["hand"])
    if view["phase"] == "play":
        return legal
    if view["call"]:
        sure = sure_tricks(hand, TRUMPS.index(view["call"]["trump"]))
        return [move for move in legal if move["tricks"] >= sure] or legal[-1:]
    return [move for move in legal if _is_sensible_word(move, hand)]


def _is_sensible_word(move: Json, hand: int) -> bool:
    if move["type"] != "bid":
        return move["type"] == "pass" or may_dash_call(hand)
    trump = TRUMPS.index(move["trump"])
    is_long = trump == NO_TRUMPS or count(holding(hand, trump)) >= FEWEST_TRUMPS
    return is_long and move["tricks"] >= sure_tricks(hand, trump)

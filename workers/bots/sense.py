"""The moves that a person would not laugh at. Every level chooses among these."""

from domain.events import Json
from domain.view import View
from workers.bots.counting import Holding, holdings, sure_tricks


def sensible_moves(view: View) -> list[Json]:
    """The legal moves, less any promise of fewer tricks than the hand is bound to take."""
    legal = view["legal_moves"]
    if view["phase"] == "play":
        return legal
    held = holdings(view["hand"])
    sure = {name: sure_tricks(holding) for name, holding in held.items()} | {"NT": 0}
    if view["call"]:
        return [move for move in legal if move["tricks"] >= sure[view["call"]["trump"]]] or legal[-1:]
    return [move for move in legal if _is_sensible_word(move, held, sure)]


def _is_sensible_word(move: Json, held: dict[str, Holding], sure: dict[str, int]) -> bool:
    if move["type"] == "dash_call":
        return not any(sure.values())  # any suit may yet be trumps
    if move["type"] == "bid":
        trump = move["trump"]
        return move["tricks"] >= sure[trump] and (trump == "NT" or len(held[trump]) >= 3)
    return True

"""A steady player: counts its tricks, bids on them, wins until it has its number and ducks after."""

from domain.cards import DECK, TRUMPS, Card, rank, suit
from domain.events import Json
from domain.view import View
from workers.bots.counting import danger, holdings, likely_tricks
from workers.bots.sense import sensible_moves

DASH_CALL_DANGER = 1.5
DASH_DANGER = 6


def choose(view: View, moves: list[Json], seed: int) -> Json:
    if view["call"] is None:
        return _speak(view)
    if view["phase"] == "estimates":
        return _estimate(view, view["call"]["trump"])
    card = _card(view, moves, view["call"]["trump"])
    return next(move for move in view["legal_moves"] if move["card"] == card)


def _speak(view: View) -> Json:
    options, held = sensible_moves(view), holdings(view["hand"])
    counts = {trump: likely_tricks(held, trump) for trump in TRUMPS}
    bids = [move for move in options if move["type"] == "bid"]
    if bids := [bid for bid in bids if bid["tricks"] == int(counts[bid["trump"]] + 0.4)]:
        return max(bids, key=lambda bid: counts[bid["trump"]])
    dash_calls = [move for move in options if move["type"] == "dash_call"]
    return dash_calls[0] if dash_calls and danger(held) <= DASH_CALL_DANGER else options[0]


def _estimate(view: View, trump: str) -> Json:
    held = holdings(view["hand"])
    count = likely_tricks(held, trump) - 0.2  # the caller holds more than its share
    if count < 1.2 and danger(held) <= DASH_DANGER:
        count = 0
    return min(sensible_moves(view), key=lambda move: abs(move["tricks"] - count))


def _card(view: View, moves: list[Json], trump: str) -> Card:
    assert view["you"] is not None
    seat, trick = view["seats"][view["you"]], [play["card"] for play in view["trick"]]
    wanted = seat["estimate"] - seat["tricks"]
    cards: list[Card] = [move["card"] for move in view["legal_moves"]]
    cards.sort(key=lambda card: (suit(card) == trump, rank(card)))
    seen = {*view["hand"], *(move["card"] for move in moves if move["type"] == "play")}
    unseen = holdings(card for card in DECK if card not in seen)

    def higher(card: Card) -> int:
        return sum(other > rank(card) for other in unseen[suit(card)])

    def lower(card: Card) -> int:
        return len(unseen[suit(card)]) - higher(card)

    masters = [card for card in cards if not higher(card) and (lower(card) or trump in (suit(card), "NT"))]
    if not trick:
        if wanted <= 0:
            return min(cards, key=lambda card: (not higher(card), lower(card), -higher(card)))
        return masters[0] if masters else cards[0]

    def power(card: Card) -> tuple[bool, bool, int]:
        return suit(card) == trump, suit(card) == suit(trick[0]), rank(card)

    best = max(map(power, trick))
    winning = [card for card in cards if power(card) > best]
    losing = [card for card in cards if card not in winning]
    is_last = len(trick) == 3
    if wanted <= 0:
        return losing[-1] if losing else winning[-1 if is_last else 0]
    if not winning:
        return losing[0]
    if is_last or suit(winning[0]) != suit(trick[0]):
        return winning[-1 if wanted == 1 else 0]  # the last trick wanted is the time to shed a high card
    return next((card for card in winning if card in masters), winning[-1])

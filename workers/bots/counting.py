"""What a hand is worth, by the rules of thumb that players use."""

from collections.abc import Iterable

from domain.cards import SUITS, Card, rank, suit

ACE, KING, QUEEN, JACK = 14, 13, 12, 11

Holding = list[int]  # the ranks held in one suit, highest first


def holdings(hand: Iterable[Card]) -> dict[str, Holding]:
    held: dict[str, Holding] = {name: [] for name in SUITS}
    for card in sorted(hand, key=rank, reverse=True):
        held[suit(card)].append(rank(card))
    return held


def sure_tricks(trumps: Holding) -> int:
    """Trumps that win however the cards lie: each higher trump that is out can beat only one of them."""
    return max([0, *(place - (ACE - held - place + 1) for place, held in enumerate(trumps, 1))])


def likely_tricks(held: dict[str, Holding], trump: str) -> float:
    if trump == "NT":
        return sum(_honours(holding) + 0.4 * max(len(holding) - 4, 0) for holding in held.values())
    trumps = held[trump]
    sides = [holding for name, holding in held.items() if name != trump]
    in_trumps = max(_honours(trumps) + 0.8 * max(len(trumps) - 3, 0), sure_tricks(trumps))
    ruffs = min(sum(max(3 - len(side), 0) for side in sides) * 0.3, (len(trumps) - in_trumps) * 0.6)
    return in_trumps + ruffs + sum(_honours(side) * (0.9 if len(side) < 5 else 0.7) for side in sides)


def danger(held: dict[str, Holding]) -> float:
    """How hard it is to lose every trick: high cards with too few low ones beneath them."""
    return sum(
        max(card - safe, 0) * weight
        for holding in held.values()
        for card, safe, weight in zip(reversed(holding), (5, 8, 10, 11), (1, 1, 1, 0.5), strict=False)
    )


def _honours(holding: Holding) -> float:
    """An honour counts when it has enough cards beside it to outlast the higher ones."""
    worth = {ACE: 1.0, KING: 0.7, QUEEN: 0.4, JACK: 0.15}
    return sum(
        min(worth[card] + 0.25 * above, 1.0)
        for above, card in enumerate(holding)
        if card in worth and len(holding) > ACE - card
    )

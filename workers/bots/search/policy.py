"""The three ways in which an imagined player finds a move: a learned network, rules of thumb, and whim."""

from functools import cache
from math import exp
from pathlib import Path

import numpy as np

from workers.bots import thumb
from workers.bots.codes import BID, DASH_CALL, ESTIMATE, PASS
from workers.bots.search import word_features
from workers.bots.search.card_features import CARD_OUTPUT, describe_cards
from workers.bots.search.compiling import Array, Record, inner
from workers.bots.search.options import WIDTH, list_options, roll
from workers.bots.search.table import AUCTION, PLAY, forbidden_estimate
from workers.bots.search.vectors import add_shared, score
from workers.bots.search.word_features import WORD_OUTPUT, describe_words

WEIGHTS = Path(__file__).with_name("policy.npz")
ROWS = word_features.LAYOUT.end
NETWORK = np.dtype([("rows", "f4", (ROWS, WIDTH))], align=True)


def as_network(rows: Array) -> Record:
    """Placed so that no row straddles more cache lines than it must."""
    space = np.zeros(NETWORK.itemsize + 64, np.uint8)
    network = space[-space.ctypes.data % 64 :][: NETWORK.itemsize].view(NETWORK)[0]
    network["rows"] = rows
    return network


@cache
def trained_network() -> Record:
    with np.load(WEIGHTS) as stored:
        return as_network(stored["steps"] * stored["scales"])


@inner
def pick(mind: Record, network: Record, table: Record, world: Record) -> int:
    """One roll for every move, so that playouts of different options keep meeting the same luck."""
    seat, luck = table.turn, roll(mind)
    hand, by_thumb, by_whim = world.hands[seat] & table.unplayed, world.by_thumb[seat], world.by_whim[seat]
    if luck < by_thumb:
        return thumb_move(table, hand)
    list_options(mind, table, hand)
    luck -= by_thumb
    if mind.count == 1:
        return int(mind.options[0])
    if luck < by_whim:
        return int(mind.options[int(luck / by_whim * mind.count) % mind.count])
    weigh(mind, network, table, hand)
    luck, index = (luck - by_whim) / (1 - by_thumb - by_whim), 0
    if world.decisive[seat]:
        for other in range(mind.count):
            index = other if mind.chances[other] > mind.chances[index] else index
        return int(mind.options[index])
    while index < mind.count - 1 and luck >= mind.chances[index]:
        luck -= mind.chances[index]
        index += 1
    return int(mind.options[index])


@inner
def weigh(mind: Record, network: Record, table: Record, hand: int) -> None:
    """The network's chance for each listed option: sum its features' rows, rectify, score, softmax."""
    if table.phase == PLAY:
        describe_cards(mind, table, hand)
    else:
        describe_words(mind, table, hand)
    rows, output = network.rows, CARD_OUTPUT if table.phase == PLAY else WORD_OUTPUT
    top, total = np.float32(-1e30), np.float32(0)
    add_shared(rows, mind.shared, mind.hidden)
    for index in range(mind.count):
        mind.chances[index] = score(rows, mind.own[index], mind.hidden, rows[output])
        top = max(top, mind.chances[index])
    for index in range(mind.count):
        mind.chances[index] = exp(max(mind.chances[index] - top, np.float32(-30)))
        total += mind.chances[index]
    for index in range(mind.count):
        mind.chances[index] /= total


@inner
def thumb_move(table: Record, hand: int) -> int:
    """What `medium` would do."""
    seat, unseen = table.turn, table.unplayed & ~hand
    if table.phase == PLAY:
        wanted = table.estimates[seat] - table.tricks[seat]
        if table.played == 0:
            return thumb.lead(hand, unseen, table.trumps, wanted)
        return thumb.follow(hand, unseen, table.trumps, wanted, table.led, table.best, table.played == 3)
    if table.phase != AUCTION:
        return ESTIMATE + thumb.estimate(hand, table.trump, table.bid // 5, forbidden_estimate(table))
    bid = thumb.bid(hand, table.bid)
    if bid:
        return BID + bid
    return DASH_CALL if table.may_dash >> seat & 1 and thumb.wants_dash_call(hand) else PASS

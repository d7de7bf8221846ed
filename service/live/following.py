"""Reading a game's events after a cursor, waiting for them if need be. Streams and long polls share this."""

from collections.abc import Iterator
from time import monotonic

from domain.events import Json
from domain.view import visible_event
from service import tables, views
from service.access import Caller
from service.backend import Backend
from service.live.hub import Hub, Watch
from service.tables import Table

PAGE = 2000  # a whole game of 18 rounds is about 1,400 events


def batch(backend: Backend, table: Table, after: int, limit: int = PAGE) -> Json:
    """`{events, next, view}`, from a table loaded with the events after `after`."""
    events = table.events[:limit]
    return {
        "events": [visible_event(table.game, event) for event in events],
        "next": events[-1].seq if events else min(after, table.game.version),
        "view": views.present(backend, table),
    }


def begin(backend: Backend, hub: Hub, caller: Caller, table: Table) -> Watch:
    """Makes the caller connected. Give the watch back with `hub.release`."""
    watch = hub.watch(table.game.id, caller.player_id)
    if any(person.seat == table.you and not person.connected for person in table.stored.people):
        backend.signals.people_changed(table.game.id)
    return watch


def wait_for_events(backend: Backend, caller: Caller, watch: Watch, after: int, seconds: float) -> Table:
    give_up = monotonic() + seconds
    while True:
        table = _look(backend, caller, watch, after)
        if table.events or watch.ended or not watch.wait(max(0, give_up - monotonic())):
            return table


def batches(backend: Backend, caller: Caller, watch: Watch, after: int) -> Iterator[Json | None]:
    """A batch at once and another whenever anything in the view changes; None is a heartbeat."""
    last_view, beat_at = None, 0.0
    while not watch.ended:
        table = _look(backend, caller, watch, after)
        found = batch(backend, table, after, limit=len(table.events))
        after, view = found["next"], hash(views.identity(found["view"]))
        if view != last_view:
            yield found
            beat_at = monotonic() + backend.config.heartbeat_seconds
        last_view = view
        del table, found  # an idle stream should hold next to nothing
        while monotonic() >= beat_at or not watch.wait(max(0, beat_at - monotonic())):
            yield None
            beat_at = monotonic() + backend.config.heartbeat_seconds


def _look(backend: Backend, caller: Caller, watch: Watch, after: int) -> Table:
    table = tables.load(backend, watch.listener.game_id, caller, after)
    watch.version, watch.stored = table.game.version, table.stored
    return table

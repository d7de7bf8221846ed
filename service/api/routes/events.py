from flask import Response, request
from marshmallow import fields

from domain.events import Json
from domain.refusals import Refusal
from service import tables
from service.api.context import backend, caller, hub
from service.api.operations import Routes
from service.api.schemas.fields import LARGEST_NUMBER, Answer, Query, Within, about
from service.api.schemas.views import EventBatch
from service.api.streams import ended_by_hang_up, event_stream
from service.live import following, stream_tickets

LONGEST_WAIT_SECONDS = 60

routes = Routes("events", "Following a game. Streams and long polls share one cursor: `seq`.")


class StreamQuery(Query):
    after = fields.Int(load_default=0, validate=Within(0, LARGEST_NUMBER), metadata=about("Your last `seq`."))


class EventsQuery(StreamQuery):
    wait = fields.Float(
        load_default=0,
        validate=Within(0, LONGEST_WAIT_SECONDS),
        metadata=about("Seconds to hold the request while there is no event."),
    )
    limit = fields.Int(load_default=following.PAGE, validate=Within(1, following.PAGE))


class StreamTicket(Answer):
    ticket = fields.Str(metadata=about("For `?ticket=`. It opens this game's stream and nothing else."))
    expires_at = fields.DateTime(metadata=about("A stream that is open by then stays open."))


@routes.operation(
    "GET /v1/games/<uuid:game_id>/events",
    query=EventsQuery,
    gives=EventBatch,
    access="reader",
    refuses={429: "too_many_streams"},
)
def list_events(game_id: str, after: int, wait: float, limit: int) -> Json:
    """The events after a `seq`, and the view"""
    table = tables.load(backend(), game_id, caller(), after)
    if wait and not table.events and caller().player_id:
        watch = following.begin(backend(), hub(), caller(), table)
        try:
            with ended_by_hang_up(watch, request.environ):
                table = following.wait_for_events(backend(), caller(), watch, after, wait)
        finally:
            hub().release(watch)
    return following.batch(backend(), table, after, limit)


@routes.operation(
    "GET /v1/games/<uuid:game_id>/stream",
    query=StreamQuery,
    gives=None,
    access="follower",
    refuses={422: "invalid_last_event_id", 429: "too_many_streams"},
    parameters=[{"name": "Last-Event-ID", "in": "header", "schema": {"type": "integer", "minimum": 0}}],
    responses={200: {"content": {"text/event-stream": {"schema": {"type": "string"}}}}},
)
def stream_events(game_id: str, after: int) -> Response:
    """The same events, as Server-Sent Events

    Each event is an unnamed message whose `id` is its `seq`. A message named `view` follows each batch, and
    also comes when only a name or a presence has changed. A comment is a heartbeat. `Last-Event-ID`
    overrides `after`. The stream stays open after the game's end, for corrections and a rematch.
    """
    if last := request.headers.get("Last-Event-ID", "").strip():
        if not (last.isdecimal() and len(last) < 10):
            raise Refusal("invalid_last_event_id", "Last-Event-ID must be the `seq` of an event")
        after = int(last)
    watch = following.begin(backend(), hub(), caller(), tables.load(backend(), game_id, caller()))
    return event_stream(hub(), watch, following.batches(backend(), caller(), watch, after))


@routes.operation("POST /v1/games/<uuid:game_id>/stream-ticket", gives=StreamTicket, status=201, keyed=False)
def create_stream_ticket(game_id: str) -> Json:
    """A ticket for a browser's EventSource

    It keeps your token out of the URL, lasts ten minutes, and dies with that token.
    """
    return stream_tickets.issue(backend(), caller(), game_id)

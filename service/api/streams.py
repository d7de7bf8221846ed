"""The wire side of waiting: Server-Sent Events, and noticing that a client has gone."""

import socket as sockets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import gevent
import orjson
import psycopg
from flask import Response, request

from domain.events import Json
from domain.refusals import Refusal
from service import metrics
from service.api.admission import step_aside
from service.live.hub import Hub, Watch

STALLED_SECONDS = 30  # a reader that takes nothing for this long is dropped

_READABLE = 1


def event_stream(hub: Hub, watch: Watch, batches: Iterator[Json | None]) -> Response:
    environ = request.environ

    def chunks() -> Iterator[bytes]:
        # Ending is the only error that a stream can send. The client reconnects, and is told then.
        with ended_by_hang_up(watch, environ), suppress(Refusal, psycopg.OperationalError):
            yield b"retry: 1000\n\n"
            yield from map(_messages, batches)

    response = Response(chunks(), mimetype="text/event-stream", headers={"X-Accel-Buffering": "no"})
    response.call_on_close(lambda: hub.release(watch))
    return response


@contextmanager
def ended_by_hang_up(watch: Watch, environ: dict[str, Any]) -> Iterator[None]:
    """Otherwise a closed connection would count against its player's cap until the next write failed."""
    step_aside(environ)
    socket = environ.get("gunicorn.socket")
    if socket is None:
        yield
        return

    def hung_up() -> None:
        watcher.stop()
        gevent.spawn(watch.end)  # the event loop's own callbacks may not take a lock

    socket.settimeout(STALLED_SECONDS)
    with suppress(OSError, AttributeError):  # a phone that vanished never acknowledges its heartbeats
        socket.setsockopt(sockets.IPPROTO_TCP, sockets.TCP_USER_TIMEOUT, STALLED_SECONDS * 1000)
    watcher: Any = gevent.get_hub().loop.io(socket.fileno(), _READABLE)
    watcher.start(hung_up)
    metrics.OPEN_STREAMS.inc()
    try:
        yield
    finally:
        metrics.OPEN_STREAMS.dec()
        socket.settimeout(None)  # the connection may be kept for another request
        watcher.stop()
        watcher.close()


def _messages(batch: Json | None) -> bytes:
    if batch is None:
        return b": heartbeat\n\n"
    events = (b"id: %d\ndata: %s\n\n" % (event["seq"], orjson.dumps(event)) for event in batch["events"])
    return b"".join([*events, b"event: view\ndata: %s\n\n" % orjson.dumps(batch["view"])])

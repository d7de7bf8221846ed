"""The RQ jobs, and the loop that runs them."""

import logging
import time
from contextlib import suppress
from contextvars import ContextVar

import psycopg
from redis import Redis, RedisError
from rq import Queue, SimpleWorker
from rq.serializers import JSONSerializer

from domain.cards import Seat
from service import tables
from service.backend import Backend
from service.store import reviews
from workers.turns import do_duties

LEAST_EFFORT = 0.05
RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)

_backend: ContextVar[Backend] = ContextVar("backend")  # a job's arguments are JSON, so it cannot be one


def look_at(game_id: str) -> None:
    backend = _backend.get()

    def effort() -> float:
        """Under a backlog, think less rather than make tables wait."""
        with suppress(RedisError):
            return max(LEAST_EFFORT, 1 / (1 + backend.signals.turns.count))
        return LEAST_EFFORT

    try:
        do_duties(backend, game_id, effort)
    except psycopg.OperationalError as error:
        log.warning("Left for the sweeper: %s", error, extra={"game_id": game_id})


def review(game_id: str, round: int, seat: Seat) -> None:
    from workers.bots.review import review_round  # loads numba, which other workers may never need

    backend = _backend.get()
    if reviews.find(backend.db, game_id, round, seat) is None:
        _, events = tables.read(backend, game_id)
        reviews.add(backend.db, game_id, round, seat, review_round(game_id, events, round, seat))


def work(backend: Backend, queue: str, burst: bool = False) -> None:
    """Runs jobs in this process, which keeps its pool and caches, until SIGTERM. Outlasts a Redis outage."""
    _backend.set(backend)
    while True:
        redis = Redis.from_url(backend.config.redis_url.get_secret_value())
        try:
            worker = _Worker(
                [Queue(queue, redis, serializer=JSONSerializer)], serializer=JSONSerializer, connection=redis
            )
            worker.work(burst=burst, logging_level="WARNING")
            if burst or worker.asked_to_stop:
                return
        except RedisError as error:
            log.warning("Redis is away: %s", error)
        finally:
            redis.close()
        time.sleep(RETRY_SECONDS)


class _Worker(SimpleWorker):
    asked_to_stop = False
    max_connection_wait_time = RETRY_SECONDS  # RQ would back off to a minute

    def subscribe(self) -> None:
        """Takes no remote commands: their listener can hold up an exit for a minute."""

    def _shutdown(self) -> None:
        self.asked_to_stop = True
        super()._shutdown()  # type: ignore[no-untyped-call]

"""Asking for a review of one's own play. The search itself runs on a worker."""

import logging

from redis import RedisError, WatchError
from rq import Queue
from rq.job import Job
from rq.serializers import JSONSerializer

from domain.cards import Seat
from domain.corrections import require_scored
from domain.events import Json
from service import tables
from service.access import Caller, require_seat
from service.backend import Backend
from service.refusals import Unavailable
from service.store import reviews

QUEUE = "reviews"
JOB_SECONDS = 300  # the first one may have to compile the search

log = logging.getLogger(__name__)


def review(backend: Backend, caller: Caller, game_id: str, round: int) -> Json | None:
    """None until it is made. Each poll sees to it that a job is waiting, so a lost one costs only time."""
    table = tables.load(backend, game_id, caller)
    seat = require_seat(table.you)
    require_scored(table.game, round)
    found = reviews.find(backend.db, game_id, round, seat)
    if found is None:
        try:
            _enqueue_once(backend, game_id, round, seat)
        except WatchError:
            pass  # another poll, or the worker, has just touched the job
        except RedisError as error:
            log.warning("Redis is away, so a review waits for the next poll: %s", error)
    return found


def _enqueue_once(backend: Backend, game_id: str, round: int, seat: Seat) -> None:
    """A job that has started does not count, since its worker may be dead. A doubled one does nothing."""
    queue = Queue(QUEUE, connection=backend.signals.redis, serializer=JSONSerializer)
    job_id = f"review-{game_id}-{round}-{seat}"
    with backend.signals.redis.pipeline() as pipeline:
        pipeline.watch(Job.key_for(job_id))  # type: ignore[no-untyped-call]
        if pipeline.hget(Job.key_for(job_id), "status") == b"failed":  # until its record expires
            raise Unavailable("review_failed", "The review could not be made: ask again in a minute")
        if pipeline.lpos(queue.key, job_id) is None:
            pipeline.multi()
            job = Queue.prepare_data(
                "workers.jobs.review",
                (game_id, round, seat),
                job_id=job_id,
                timeout=JOB_SECONDS,
                result_ttl=0,
                failure_ttl=60,
            )
            queue.enqueue_many([job], pipeline=pipeline)
            pipeline.execute()

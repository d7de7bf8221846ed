from marshmallow import fields

from domain.events import Json
from service.api.context import backend
from service.api.operations import Routes
from service.api.problems import not_migrated
from service.api.schemas.fields import Answer
from service.store import schema

routes = Routes("health", "For load balancers and monitors.")


class Health(Answer):
    status = fields.Str(metadata={"examples": ["ok"]})


@routes.operation("GET /healthz", gives=Health, access="anyone", limit=None)
def get_health() -> Json:
    """Whether the process is alive"""
    return {"status": "ok"}


@routes.operation(
    "GET /readyz",
    gives=Health,
    access="anyone",
    limit=None,
    refuses={503: "database_unavailable not_migrated"},
)
def get_readiness() -> Json:
    """Whether it can serve

    That takes Postgres, with every migration applied. It does not take Redis.
    """
    if schema.pending(backend().db):
        raise not_migrated()
    return {"status": "ok"}

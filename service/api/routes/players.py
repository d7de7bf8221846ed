from domain.events import Json
from service import players
from service.api.context import backend
from service.api.operations import Routes
from service.api.schemas.players import Naming, NewPlayer

routes = Routes("players", "Guest accounts.")


@routes.operation(
    "POST /v1/players",
    body=Naming,
    example={"name": "ليلى"},
    gives=NewPlayer,
    status=201,
    access="anyone",
    limit="sign_up",
)
def sign_up(name: str) -> Json:
    """Make a guest account

    Sent twice, it only leaves an unused guest.
    """
    return players.sign_up(backend(), name)

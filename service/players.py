"""Guest accounts and their bearer tokens."""

from domain.events import Json
from service.access import Caller
from service.backend import Backend
from service.credentials import fingerprint, new_secret
from service.refusals import Unauthorized
from service.store import players


def sign_up(backend: Backend, name: str) -> Json:
    token = new_secret()
    with backend.db.transaction():
        player_id = players.add(backend.db, name)
        players.add_token(backend.db, player_id, fingerprint(token))
    return {"id": player_id, "name": name, "token": token}


def authenticate(backend: Backend, token: str) -> Caller:
    found = players.find_by_token(backend.db, fingerprint(token))
    if found is None:
        raise Unauthorized("invalid_token", "The token is unknown, or has been revoked")
    return Caller(*found)

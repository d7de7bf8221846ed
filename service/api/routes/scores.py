from flask import Response

from domain.sheet import SHEET_EVENTS, score_sheet
from service import tables
from service.api.answers import answer, revalidated
from service.api.context import backend, caller, translate
from service.api.operations import Routes
from service.api.schemas.scores import ScoreSheet
from service.store import events

routes = Routes("scores", "Scores, each explained line by line.")


@routes.operation("GET /v1/games/<uuid:game_id>/scores", gives=ScoreSheet, access="reader", etag=True)
def get_scores(game_id: str) -> Response:
    """The score sheet"""
    tables.load(backend(), game_id, caller())
    return revalidated(answer(score_sheet(events.of_types(backend().db, game_id, SHEET_EVENTS), translate())))

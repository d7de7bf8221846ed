"""Each request's id, its line in the log, and its place in the metrics."""

import logging
import random
import re
from collections.abc import Iterable
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, g, request

from service import metrics
from service.log_context import CONTEXT

HEADER = "X-Request-ID"
CODE = "estimation.code"  # in the WSGI environment: the code of the problem that was answered
WAITED = "estimation.waited"  # likewise: the request's time says nothing of our speed

_SANE_ID = re.compile(r"[A-Za-z0-9_.:=-]{1,128}")

log = logging.getLogger("estimation.requests")


def recorded(app: WSGIApplication) -> WSGIApplication:
    """Only ids, routes and codes are recorded: a path, a query, a header or a body may hold a secret."""

    def handle(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _SANE_ID.fullmatch(request_id)):
            request_id = f"{random.getrandbits(96):024x}"
        context: dict[str, Any] = {"request_id": request_id}

        def respond(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            _record(environ, context.get("route"), status[:3], perf_counter() - started)
            return start_response(status, [*headers, (HEADER, request_id)], *error)

        token = CONTEXT.set(context)
        try:
            return app(environ, respond)
        finally:
            CONTEXT.reset(token)

    return handle


def install(app: Flask) -> None:
    """Tells `recorded` what only Flask knows."""
    app.url_value_preprocessor(_note_route)
    app.after_request(_note_problem)


def _note_route(endpoint: str | None, path: dict[str, Any] | None) -> None:
    if endpoint and (context := CONTEXT.get()):
        context["route"] = endpoint.rpartition(".")[2]
        if path and "game_id" in path:
            context["game_id"] = path["game_id"]


def _note_problem(response: Response) -> Response:
    if response.status_code >= 400:
        request.environ[CODE] = g.get("problem_code", "unknown")
    return response


def _record(environ: WSGIEnvironment, route: str | None, status: str, seconds: float) -> None:
    if route and WAITED not in environ:
        metrics.latency(route).observe(seconds)
    level, code = logging.DEBUG, environ.get(CODE)
    if code:
        metrics.problems(status, code).inc()
        level = logging.INFO if status < "500" else logging.WARNING
    if log.isEnabledFor(level):
        fields = {"status": int(status), "code": code, "ms": round(seconds * 1000, 1)}
        log.log(level, "Refused" if code else "Answered", extra=fields)

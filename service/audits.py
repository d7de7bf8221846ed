"""Auditing a stored game. Nothing here folds the log or asks the cache, so damage cannot stop it."""

from collections.abc import Iterator
from datetime import datetime
from itertools import takewhile
from typing import Any, NamedTuple

from domain.audit import Audit
from domain.audit.findings import Finding
from domain.cards import Seat
from domain.events import Event, Json
from domain.moments import moment
from domain.phrases import Phrase
from service import tables, views
from service.access import Caller, admit
from service.backend import Backend
from service.store import evidence, summaries
from service.store.games import StoredGame

_PAST_EVERY_EVENT = 2**31
_PROJECTIONS = Phrase("The stored summary of the game is the one that its events give")


class Evidence(NamedTuple):
    stored: StoredGame
    you: Seat | None
    events: list[Event]
    summary: Json | None

    def audit(self) -> Audit:
        audit = Audit(self.stored.id, [event._asdict() for event in self.events])
        audit.add_check("projections", _PROJECTIONS, list(_wrong_summary(audit, self)))
        return audit

    def names(self) -> list[str | None]:
        seating = takewhile(lambda event: event.type != "cards_dealt", self.events)
        game = Audit(self.stored.id, [event._asdict() for event in seating]).game
        return [person["name"] for person in views.people(tables.Table(game, None, self.stored))]


def admitted(backend: Backend, game_id: str, caller: Caller | None) -> tuple[StoredGame, Seat | None]:
    """From the records alone. No caller means the server itself."""
    stored, _ = tables.read(backend, game_id, _PAST_EVERY_EVENT)
    return stored, admit(caller, stored) if caller else None


def gather(backend: Backend, game_id: str, caller: Caller | None) -> Evidence:
    return Evidence(*admitted(backend, game_id, caller), *evidence.read(backend.db, game_id))


def _wrong_summary(audit: Audit, found: Evidence) -> Iterator[Finding]:
    last = found.events[-1] if found.events else None
    seq = last.seq if last else 0
    if found.summary is None:
        yield Finding(seq, "projections", Phrase("The game has no stored summary"), "absent", "present")
        return
    if found.summary["version"] > seq:
        text = Phrase("The log ends early: the game had reached event {seq}", seq=found.summary["version"])
        yield Finding(seq + 1, "projections", text, seq, found.summary["version"])
        return
    # The state that a damaged log gives means little, but where the log ends is still a fact.
    can_fold = all(finding.check == "scores" for finding in audit.findings)
    expected = summaries.summary(audit.game) if can_fold else {"version": seq, "head": last and last.hash}
    for name, value in expected.items():
        if (recorded := _as_logged(name, found.summary[name])) != value:
            text = Phrase("The stored summary has the wrong {field}", field=name)
            yield Finding(seq, "projections", text, recorded, value)


def _as_logged(name: str, value: Any) -> Any:
    try:
        return moment(datetime.fromisoformat(value)) if value and name.endswith("_at") else value
    except (ValueError, OverflowError):  # Postgres has years that Python lacks
        return value

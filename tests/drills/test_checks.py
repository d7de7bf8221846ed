"""Each check passes a sound record, and fails on the damage that it is for and on no other."""

import pytest

from drills.chaos import TARGETS, plan
from drills.play import checks
from drills.play.record import Aftermath, Answer, Record

CARD = {"number": 1, "type": "play", "card": "QS"}


def event(seq, type, **data):
    return {"seq": seq, "type": type, "data": data, "hash": f"hash {seq}"}


@pytest.fixture
def record():
    made = Answer("g", 0, CARD, 200, ("hash 1", "hash 2"))
    return Record({"g": "token"}, [made, made, Answer("g", 0, CARD | {"card": "AS"}, 422)])


@pytest.fixture
def log():
    played = event(1, "card_played", number=1, seat=0, by="player", card="QS")
    return [played, event(2, "trick_won", seat=0), event(3, "game_finished")]


@pytest.fixture
def aftermath(log):
    row = {"game_id": "g", "totals": [1, 2, 3, 4]}
    return Aftermath({"g": log}, {"g": {"ok": True}}, {"summaries": [row]}, {"summaries": [dict(row)]})


@pytest.fixture
def failing(record, aftermath):
    return lambda: {check for check in checks.CHECKS.values() if list(check(record, aftermath))}


def test_a_sound_run_passes_though_a_move_was_acknowledged_twice(failing):
    assert failing() == set()


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda log: log.pop(0), id="lost"),
        pytest.param(lambda log: log.insert(0, log[0]), id="doubled"),
        pytest.param(lambda log: log.pop(1), id="without its outcome"),
        pytest.param(lambda log: log[0].update(hash="other"), id="lost and made again"),
        pytest.param(lambda log: log[0]["data"].update(card="2C"), id="another card"),
        pytest.param(lambda log: log[0]["data"].update(seat=1), id="another seat"),
        pytest.param(lambda log: log[0]["data"].update(by="clock"), id="made by the clock"),
    ],
)
def test_an_acknowledged_move_must_be_in_the_log_once_and_as_it_was_answered(failing, log, damage):
    damage(log)
    assert failing() == {checks.acknowledged_moves}


def test_a_run_with_no_acknowledged_move_shows_nothing(failing, record):
    record.answers.clear()
    assert failing() == {checks.acknowledged_moves}


def test_a_refused_move_must_not_be_in_the_log(failing, record):
    record.answers.append(Answer("g", 0, CARD, 409))
    assert failing() == {checks.refused_moves}


def test_the_clock_or_another_seat_may_make_the_move_that_was_refused(failing, record, log):
    log.insert(2, event(9, "passed", number=2, seat=1, by="clock"))
    record.answers += [Answer("g", 1, {"number": 2, "type": "pass"}, 409), Answer("g", 3, CARD, 409)]
    assert failing() == set()


@pytest.mark.parametrize("ending", ["game_abandoned", "cards_dealt"])
def test_a_game_must_have_finished(failing, log, ending):
    log[-1]["type"] = ending
    assert failing() == {checks.finished_games}


def test_a_game_that_no_client_knows_of_must_have_finished_too(failing, aftermath):
    aftermath.logs["doubled"] = [event(1, "game_created")]
    assert failing() == {checks.finished_games}


def test_a_game_that_has_vanished_has_not_finished(failing, record, aftermath):
    record.games["gone"], aftermath.audits["gone"] = "token", {"ok": True}
    assert failing() == {checks.finished_games}


@pytest.mark.parametrize("audit", [{"ok": False, "findings": [{"seq": 2}]}, {"code": "game_not_found"}])
def test_an_audit_must_pass(failing, aftermath, audit):
    aftermath.audits["g"] = audit
    assert failing() == {checks.audits}


@pytest.mark.parametrize("side", ["live", "rebuilt"])
@pytest.mark.parametrize("damage", [list.clear, lambda rows: rows[0].update(totals=[4, 3, 2, 1])])
def test_a_projection_must_equal_its_rebuilding(failing, aftermath, side, damage):
    damage(getattr(aftermath, side)["summaries"])
    assert failing() == {checks.projections}


def test_a_surprise_fails_the_run(failing, record):
    record.surprises.append("POST /v1/games got 500")
    assert failing() == {checks.surprises}


def test_a_seed_fixes_the_faults_and_one_pack_has_every_kind():
    assert plan(7, 200) == plan(7, 200) != plan(8, 200)
    assert len(plan(7, 200)) == 200
    assert {fault.kind for fault in plan(7, len(TARGETS))} == set(TARGETS)

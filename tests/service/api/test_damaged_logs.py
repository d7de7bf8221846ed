import pytest

from tests.tampering import after_rounds, tamper

DAMAGES = [
    "DELETE FROM events WHERE seq > 60",
    "DELETE FROM events WHERE seq = 1",
    "DELETE FROM events WHERE type = 'cards_dealt'",
    "UPDATE events SET data = '{}' WHERE seq = 30",
    "UPDATE events SET type = 'cheated' WHERE type = 'round_scored'",
    "DELETE FROM events",
]
READS = ["", "?at=40", "/events", "/replay", "/scores", "/scores.csv", "/receipt", "/review?round=1"]


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_log_gives_no_500_and_keeps_nobody_from_deleting_their_account(server, new_server, damage):
    laila, game = after_rounds(server)
    tamper(server, damage)
    laila.send = new_server().anyone.send  # a process that has not seen the game whole
    assert [read for read in READS if laila.get(game + read).status >= 500] == []
    assert not laila.get(f"{game}/audit").ok()["ok"]
    laila.delete("/v1/players/me").ok()
    assert server.db.value("SELECT count(*) FROM players") == 0


def test_a_failure_is_blamed_on_the_log_only_if_the_audit_finds_it_damaged(server, monkeypatch):
    laila, game = after_rounds(server)
    monkeypatch.setattr("service.api.routes.replays.replay", None)
    signed_in = {"Authorization": f"Bearer {laila.token}"}
    assert laila.send("GET", f"{game}/replay", signed_in, None).refusal == (500, "internal_error")
    tamper(server, "DELETE FROM events WHERE seq = 30")
    assert laila.get(f"{game}/replay").refusal == (409, "log_damaged")

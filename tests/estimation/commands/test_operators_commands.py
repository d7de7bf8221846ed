import json
from uuid import uuid4

import pytest
from click.testing import CliRunner

from estimation.cli import main
from tests.server import id_of
from tests.tampering import after_rounds, forge_score, new_operator, tamper


@pytest.fixture
def run(database_url, redis_url):
    env = {"DATABASE_URL": database_url, "REDIS_URL": redis_url}
    return lambda *words: CliRunner().invoke(main, words, env=env, catch_exceptions=False)


def complain(player, game, reason="The cards\nare rigged"):
    return player.post(f"{game}/disputes", {"round": 1, "reason": reason}).ok()["id"]


def test_the_role_is_granted_listed_and_revoked(server, run):
    hoda = server.player("Hoda")
    assert run("operator", "grant", hoda.id).output == "Hoda is an operator.\n"
    assert run("operator", "list").output == f"{hoda.id}  Hoda\n"
    assert hoda.get("/v1/disputes").status == 200
    assert run("operator", "revoke", hoda.id).exit_code == 0
    assert hoda.get("/v1/disputes").status == 403
    assert "There is no player" in run("operator", "grant", str(uuid4())).stderr
    assert run("operator", "grant", "Hoda").exit_code == 2


def test_a_dispute_is_listed_shown_and_upheld_with_its_operator_on_record(server, run):
    laila, game = after_rounds(server)
    earned, seq = server.state(game).scores[0][0], forge_score(server, game, -15)
    hoda, dispute = new_operator(server), complain(laila, game)
    listed = run("disputes").output
    assert dispute in listed and "Reason: The cards are rigged" in listed

    shown = run("disputes", "show", dispute).output
    assert f"Laila: {earned - 15}" in shown and f"Finding at seq {seq}" in shown
    assert shown.count("won by seat") == 13 and max(map(len, shown.splitlines())) <= 80

    settled = run("disputes", "uphold", dispute, "--operator", hoda.id, "--correct", f"0={earned}")
    assert f"from {earned - 15} to {earned} points" in settled.output
    assert laila.get(f"{game}/disputes").json["disputes"][0]["resolution"]["operator"]["id"] == hoda.id
    assert run("disputes").output == "Open disputes: 0\n"
    assert hoda.id in run("disputes", "list", "--status", "upheld").output


def test_a_dispute_is_rejected_once_and_only_by_an_operator(server, run):
    laila, game = after_rounds(server)
    hoda, dispute = new_operator(server), complain(laila, game)
    for words, complaint in [
        (["reject", dispute], "--operator"),
        (["reject", dispute, "--operator", laila.id], "Only an operator"),
        (["reject", str(uuid4()), "--operator", hoda.id], "no such dispute"),
        (["reject", dispute, "--operator", hoda.id, "--note", "\x1b[2J"], "note may not hold control"),
        (["uphold", dispute, "--operator", hoda.id, "--correct", "4=1"], "like 0=13"),
        (["uphold", dispute, "--operator", hoda.id, "--correct", "0=99999"], "like 0=13"),
    ]:
        result = run("disputes", *words)
        assert result.exit_code and complaint in result.stderr
    words = ["disputes", "reject", dispute, "--operator", hoda.id, "--note", "You took 5"]
    assert "Note: You took 5" in run(*words).output
    assert "already been settled" in run(*words).stderr


def test_audit_exits_with_1_on_findings_and_all_names_the_game(server, run):
    laila, game = after_rounds(server)
    sound = id_of(laila.create())
    assert "Verdict: SOUND" in run("audit", id_of(game)).output
    assert "won by seat" in run("audit", id_of(game), "--round", "1").output
    result = run("audit", "--all")
    assert (result.exit_code, result.stdout) == (0, "Games audited: 2. With findings: 0.\n")

    tamper(server, "DELETE FROM events WHERE seq = 20")
    one, every = run("audit", id_of(game)), run("audit", "--all")
    assert one.exit_code == every.exit_code == 1 and "Finding at seq 20" in one.output
    assert id_of(game) in every.stdout and sound not in every.stdout and "Auditing" in every.stderr
    assert json.loads(run("audit", "--all", "--json").stdout)["id"] == id_of(game)
    assert run("audit").exit_code == 2
    assert "no such game" in run("audit", str(uuid4())).stderr

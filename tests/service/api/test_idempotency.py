from functools import partial

from service.store import idempotency
from tests.racing import at_once

KEY = {"Idempotency-Key": "6f1c2a90"}


def test_the_same_key_and_body_get_the_first_success_again(server):
    player = server.player()
    first = player.post("/v1/games", {"visibility": "public", "turn_seconds": 9}, headers=KEY)
    again = player.post("/v1/games", {"turn_seconds": 9, "visibility": "public"}, headers=KEY)
    assert (again.status, again.json, again.headers["Idempotent-Replayed"]) == (201, first.json, "true")
    assert len(player.get("/v1/games").ok()["games"]) == 1


def test_twins_that_race_make_one_game(server):
    replies = at_once(*[partial(server.player().post, "/v1/games", {}, headers=KEY)] * 5)
    assert len({reply.ok()["id"] for reply in replies}) == server.db.value("SELECT count(*) FROM games") == 1


def test_a_key_is_for_one_request_of_one_player(server):
    laila, omar = server.players(2)
    game = laila.post("/v1/games", {}, headers=KEY).ok()["id"]
    assert laila.post("/v1/games", {"turn_seconds": 9}, headers=KEY).refusal == (
        422,
        "idempotency_key_reused",
    )
    assert laila.post(f"/v1/games/{game}/start", {}, headers=KEY).refusal == (422, "idempotency_key_reused")
    assert omar.post("/v1/games", {}, headers=KEY).ok()["id"] != game
    assert omar.post("/v1/games", {}, headers={"Idempotency-Key": "k" * 256}).status == 422


def test_a_refusal_is_not_remembered(server):
    player = server.player()
    start = f"{player.create()}/start"
    assert player.post(start, {"bots": ["easy"]}, headers=KEY).refusal == (422, "wrong_number_of_bots")
    assert player.post(start, {}, headers=KEY).ok() == player.post(start, {}, headers=KEY).ok()
    assert player.post(start, {}).refusal == (409, "wrong_phase")


def test_a_remembered_answer_is_unreadable_and_expires_after_two_days(server):
    server.player("Laila").post("/v1/games", {}, headers=KEY).ok()
    assert b"Laila" not in server.db.value("SELECT answer FROM idempotency_keys")
    for hours, left in [(47, 1), (49, 0)]:
        server.db.execute("UPDATE idempotency_keys SET created_at = now() - %s * interval '1 hour'", [hours])
        idempotency.expire(server.db)
        assert server.db.value("SELECT count(*) FROM idempotency_keys") == left

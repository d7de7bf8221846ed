from tests.client import seat_everyone


def test_a_share_link_reads_one_finished_game_until_it_is_revoked(server):
    laila, omar = server.players(2)
    game, other = seat_everyone([laila, omar], rules={"rounds": 6}), laila.create(visibility="public")
    assert laila.post(f"{game}/shares").refusal == (409, "game_not_over")
    server.play(game)
    link = laila.post(f"{game}/shares").ok()
    share = f"?share={link['token']}"

    view = server.anyone.get(game + share).ok()
    assert (view["status"], view["you"], view["invite_code"]) == ("finished", None, None)
    for route in ("events", "scores", "replay", "audit", "export"):
        assert server.anyone.get(f"{game}/{route}{share}").status == 200
    assert server.anyone.get(other + share).refusal == (401, "invalid_share")
    assert server.anyone.post(f"{game}/shares{share}").refusal == (401, "missing_token")

    assert [mine["id"] for mine in laila.get(f"{game}/shares").ok()["shares"]] == [link["id"]]
    assert omar.delete(f"{game}/shares/{link['id']}").refusal == (404, "share_not_found")
    assert laila.delete(f"{game}/shares/{link['id']}").status == 204
    assert server.anyone.get(game + share).refusal == (401, "invalid_share")

import base64
import json

from tests.client import seat_everyone


def test_the_short_lists_come_whole_or_by_the_page(server, new_server):
    laila = server.player()
    game = seat_everyone([laila], rules={"rounds": 6})
    server.play(game)
    for number in range(3):
        laila.post(f"{game}/shares").ok()
        laila.post(f"{game}/disputes", {"round": 1, "reason": f"Number {number}"}).ok()
    for digits in ("22", "33"):
        new_server(signing_key=digits * 32).anyone.get("/v1/keys").ok()

    zoneless = base64.urlsafe_b64encode(json.dumps(["2026-01-01", "a"]).encode()).decode()
    for path in (f"{game}/shares", f"{game}/disputes", "/v1/keys"):
        name = path.rpartition("/")[2]
        whole = laila.get(path).ok()
        first = laila.get(f"{path}?limit=2").ok()
        second = laila.get(f"{path}?limit=2&cursor={first['next']}").ok()
        assert (len(whole[name]), whole["next"], second["next"]) == (3, None, None)
        assert (first[name], second[name]) == (whole[name][:2], whole[name][2:])
        assert laila.get(f"{path}?cursor={zoneless}").refusal == (422, "invalid_field")

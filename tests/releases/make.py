"""`python -m tests.releases.make` stores what this version writes, in a folder named for the version.

Run it once for a release that changes a stored form. A released folder is never made again.
"""

import json
import tempfile
from importlib.metadata import version
from pathlib import Path

from estimation.backups import back_up
from estimation.embedded.postgres import running_postgres
from estimation.embedded.redis import running_redis
from estimation.settings import Settings
from service.backend import connected
from service.config import Config
from service.store.schema import migrate
from tests.client import seat_everyone
from tests.conftest import SIGNING_KEY
from tests.matchmaking import matched
from tests.server import Server
from tests.tampering import new_operator


def play_games(server):
    """Between them they hold every type of event."""
    laila, omar, *_ = players = server.players()
    finished = matched(server, players)
    server.play(finished)
    dispute = laila.post(f"{finished}/disputes", {"round": 2, "reason": "حسبة الجولة غلط"}).ok()
    ruling = {"outcome": "upheld", "corrections": [{"seat": 0, "points": 99}]}
    new_operator(server).post(f"{finished}/disputes/{dispute['id']}/resolution", ruling).ok()

    unfinished = seat_everyone([laila, omar], start=False, turn_seconds=600, rules={"dash_call": "classic"})
    omar.post(f"{unfinished}/leave").ok()
    for player in players[1:]:
        player.post("/v1/games/join", {"invite_code": laila.view(unfinished)["invite_code"]}).ok()
    laila.post(f"{unfinished}/entropy", {"entropy": "5a" * 32}).ok()
    laila.post(f"{unfinished}/start").ok()
    for number, move in enumerate(["dash_call", "pass", "pass", "pass"], start=1):
        players[laila.view(unfinished)["turn"]].move(unfinished, {"number": number, "type": move}).ok()
    abandoned = seat_everyone([laila])
    laila.post(f"{abandoned}/leave").ok()
    server.pass_time(600, reachable=False)
    server.hub.beat()
    server.sweep()
    for _ in range(2):  # the outage gave the deserted game a second hour
        server.pass_time(3600)
        server.sweep()
    omar.post(f"{unfinished}/leave").ok()
    server.play(unfinished, until=lambda state: state.scores and sum(state.deal.tricks) > 3)
    omar.post(f"{unfinished}/resume").ok()
    return laila, {"finished": finished, "unfinished": unfinished, "abandoned": abandoned}


def main():
    folder = Path(__file__).with_name(version("estimation-server"))
    folder.mkdir()
    with tempfile.TemporaryDirectory() as name, running_postgres(Path(name)) as database_url:
        settings = Settings(data_dir=name, signing_key=SIGNING_KEY, rate_limits=False)
        with (
            running_redis(Path(name)) as redis_url,
            connected(
                Config(**dict(settings) | {"database_url": database_url, "redis_url": redis_url})
            ) as backend,
        ):
            migrate(backend.db)
            player, games = play_games(Server(backend))
            seen = {
                path: player.get(path).ok() for game in games.values() for path in (game, f"{game}/scores")
            }
            seen["/v1/players/me"] = player.get("/v1/players/me").ok()
            (folder / "answers.json").write_text(json.dumps({"token": player.token, "answers": seen}))
            for state, game in games.items():
                (folder / f"{state}.export.json").write_bytes(player.get(f"{game}/export").data)
                (folder / f"{state}.receipt.json").write_bytes(player.get(f"{game}/receipt").data)
        back_up(settings, folder / "backup.zip")


if __name__ == "__main__":
    main()

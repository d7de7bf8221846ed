"""The records of a game that its log must not hold: the invite code, and who sits where."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domain.cards import Seat
from domain.events import Event, Json
from service.store import events
from service.store.database import Database


class Person(NamedTuple):
    seat: Seat
    player_id: str
    name: str
    connected: bool


class StoredGame(NamedTuple):
    id: str
    invite_code: str
    is_public: bool
    people: list[Person]

    def seat_of(self, player_id: str) -> Seat | None:
        return next((person.seat for person in self.people if person.player_id == player_id), None)


_READ = f"""
    SELECT invite_code, is_public,
        (SELECT json_agg(json_build_array(seat, player_id, name, EXISTS (
            SELECT FROM listeners
            WHERE game_id = seats.game_id AND player_id = seats.player_id AND expires_at > now()
         ))) FROM seats JOIN players USING (player_id) WHERE game_id = games.game_id),
        (SELECT {events.AS_JSON} FROM events WHERE game_id = games.game_id AND seq >= %s)
    FROM games WHERE game_id = %s
"""

# What a list shows of a game. The rules are read from its first event.
LISTED = """
    game_id AS id, status, version, round, turn, totals, winners, free_seats, created_at, updated_at,
    opening.data -> 'rules' AS rules, opening.data #> '{setup,visibility}' AS visibility,
    opening.data #> '{setup,turn_seconds}' AS turn_seconds, opening.data #> '{setup,origin}' AS origin,
    (SELECT coalesce(json_agg(json_build_object('seat', seat, 'name', name) ORDER BY seat), '[]')
     FROM seats JOIN players USING (player_id) WHERE game_id = games.game_id) AS players
    FROM games JOIN summaries USING (game_id),
        LATERAL (SELECT data FROM events WHERE game_id = games.game_id AND seq = 1) AS opening
"""


def read(db: Database, game_id: str, first: int) -> tuple[StoredGame, list[Event]] | None:
    row = db.execute(_READ, [first, game_id]).fetchone()
    if row is None:
        return None
    invite_code, is_public, people, log = row
    return StoredGame(game_id, invite_code, is_public, list(map(Person._make, people or ()))), events.parse(
        log
    )


def add(db: Database, game_id: str, invite_code: str, visibility: str) -> bool:
    sql = """INSERT INTO games (game_id, invite_code, is_public) VALUES (%s, %s, %s)
             ON CONFLICT (invite_code) DO NOTHING"""
    return db.execute(sql, [game_id, invite_code, visibility == "public"]).rowcount == 1


def find_by_code(db: Database, invite_code: str) -> str | None:
    game_id: str | None = db.value("SELECT game_id FROM games WHERE invite_code = %s", [invite_code])
    return game_id


def seat(db: Database, game_id: str, seat: Seat, player_id: str) -> None:
    db.execute("INSERT INTO seats (game_id, seat, player_id) VALUES (%s, %s, %s)", [game_id, seat, player_id])


def unseat(db: Database, game_id: str, player_id: str) -> None:
    db.execute("DELETE FROM seats WHERE game_id = %s AND player_id = %s", [game_id, player_id])


def of_player(db: Database, player_id: str, before: Sequence[object] | None, limit: int) -> list[Json]:
    """Newest first. `before` is the `joined_at` and `id` of the last game already seen."""
    joined_at, game_id = before or ("infinity", None)
    return db.rows(
        f"""SELECT mine.seat AS you, joined_at, listed.* FROM seats AS mine,
                LATERAL (SELECT {LISTED} WHERE game_id = mine.game_id) AS listed
            WHERE player_id = %s AND (joined_at, mine.game_id) < (%s, %s)
            ORDER BY joined_at DESC, mine.game_id DESC LIMIT %s""",
        [player_id, joined_at, game_id, limit],
    )


def count(db: Database) -> int:
    return int(db.value("SELECT count(*) FROM games"))


def every_id(db: Database, batch: int = 1000) -> Iterator[str]:
    last = "00000000-0000-0000-0000-000000000000"
    sql = "SELECT game_id FROM games WHERE game_id > %s ORDER BY game_id LIMIT %s"
    while rows := db.execute(sql, [last, batch]).fetchall():
        for (last,) in rows:
            yield last

"""Who is following which game: the source of presence, and of the cap on streams."""

from collections.abc import Sequence
from typing import NamedTuple

from service.store.database import Database

LEASE_SECONDS = 30  # what a killed process leaves behind lasts no longer
LINGER_SECONDS = 3  # so that a reconnect, or the next long poll, does not show as an absence


class Listener(NamedTuple):
    game_id: str
    listener_id: str
    player_id: str


def add(db: Database, listener: Listener, most: int) -> bool:
    """False if the player already has `most` open."""
    with db.transaction():
        db.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [listener.player_id])
        sql = "SELECT count(*) FROM listeners WHERE player_id = %s AND is_open AND expires_at > now()"
        if db.value(sql, [listener.player_id]) >= most:
            return False
        renew(db, [listener])
    return True


def renew(db: Database, listeners: Sequence[Listener]) -> None:
    db.execute(
        """INSERT INTO listeners (game_id, listener_id, player_id, expires_at)
           SELECT *, now() + make_interval(secs => %s) FROM unnest(%s::uuid[], %s::uuid[], %s::uuid[])
           ON CONFLICT (game_id, listener_id) DO UPDATE SET expires_at = excluded.expires_at
           WHERE listeners.is_open""",
        [LEASE_SECONDS, *map(list, zip(*listeners, strict=True))],
    )


def close(db: Database, listener: Listener) -> None:
    db.execute(
        """UPDATE listeners SET is_open = false, expires_at = now() + make_interval(secs => %s)
           WHERE game_id = %s AND listener_id = %s""",
        [LINGER_SECONDS, listener.game_id, listener.listener_id],
    )


def expire(db: Database) -> set[str]:
    """Gives the games in which somebody is now no longer connected."""
    rows = db.execute(
        """WITH gone AS (
               DELETE FROM listeners WHERE (game_id, listener_id) IN (
                   SELECT game_id, listener_id FROM listeners WHERE expires_at <= now()
                   FOR UPDATE SKIP LOCKED)
               RETURNING game_id, player_id)
           SELECT game_id FROM gone WHERE NOT EXISTS (
               SELECT FROM listeners
               WHERE game_id = gone.game_id AND player_id = gone.player_id AND expires_at > now())"""
    )
    return {game_id for (game_id,) in rows}

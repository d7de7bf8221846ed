"""The first answer to each Idempotency-Key."""

from service.store.database import Database

KEPT_HOURS = 48


def claim(db: Database, player_id: str, key_hash: bytes) -> bytes | None:
    """The stored answer, or None if the key is now this transaction's. A twin request waits here."""
    key = [player_id, key_hash]
    sql = """INSERT INTO idempotency_keys (player_id, key_hash) VALUES (%s, %s)
             ON CONFLICT (player_id, key_hash) DO UPDATE SET answer = idempotency_keys.answer
             RETURNING answer"""
    answer: bytes | None = db.value(sql, key)
    return answer


def remember(db: Database, player_id: str, key_hash: bytes, answer: bytes) -> None:
    sql = "UPDATE idempotency_keys SET answer = %s WHERE player_id = %s AND key_hash = %s"
    db.execute(sql, [answer, player_id, key_hash])


def expire(db: Database, batch: int = 10_000) -> None:
    db.execute(
        """DELETE FROM idempotency_keys WHERE ctid = ANY(ARRAY(
               SELECT ctid FROM idempotency_keys WHERE created_at < now() - make_interval(hours => %s)
               LIMIT %s FOR UPDATE SKIP LOCKED))""",
        [KEPT_HOURS, batch],
    )

"""Accounts and their tokens."""

from service.store.database import Database


def add(db: Database, name: str) -> str:
    return str(db.value("INSERT INTO players (name) VALUES (%s) RETURNING player_id", [name]))


def add_token(db: Database, player_id: str, token_hash: bytes) -> None:
    db.execute("INSERT INTO tokens (player_id, hash) VALUES (%s, %s)", [player_id, token_hash])


def find_by_token(db: Database, token_hash: bytes) -> tuple[str, str, bool] | None:
    """The player's id, the token's id, and whether the player is an operator."""
    sql = "SELECT player_id, token_id, is_operator FROM tokens JOIN players USING (player_id) WHERE hash = %s"
    return db.execute(sql, [token_hash]).fetchone()


def token_hash(db: Database, token_id: str) -> bytes | None:
    found: bytes | None = db.value("SELECT hash FROM tokens WHERE token_id = %s", [token_id])
    return found

"""The connection pool, and transactions that store functions join without being told."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

import orjson
from psycopg import Connection, Cursor
from psycopg.rows import dict_row
from psycopg.types.json import set_json_dumps, set_json_loads
from psycopg.types.string import TextLoader
from psycopg_pool import ConnectionPool

Params = Sequence[Any] | Mapping[str, Any] | None

WAIT_SECONDS = 2
MOST_WAITING = 500


class _Transaction(NamedTuple):
    connection: Connection
    after_commit: list[Callable[[], None]]


class Database:
    """Outside `transaction()`, each statement borrows a connection and commits by itself."""

    def __init__(self, url: str, pool_size: int, prepared_statements: bool = True) -> None:
        self._open: ContextVar[_Transaction | None] = ContextVar("transaction", default=None)
        self._pool = ConnectionPool(
            url,
            min_size=1,
            max_size=pool_size,
            timeout=WAIT_SECONDS,
            max_waiting=MOST_WAITING,
            reconnect_timeout=WAIT_SECONDS,  # a long back-off would outlast the outage
            configure=_adapt,
            open=True,
            kwargs={
                "autocommit": True,
                "prepare_threshold": 1 if prepared_statements else None,
                "connect_timeout": WAIT_SECONDS,
                "client_encoding": "utf8",
            },
        )

    def execute(self, sql: str, params: Params = None) -> Cursor[Any]:
        """The result is already in memory, so the cursor outlives its connection's loan."""
        if transaction := self._open.get():
            return transaction.connection.execute(sql, params)
        connection = self._pool.getconn()
        try:
            return connection.execute(sql, params)
        finally:
            self._pool.putconn(connection)

    def value(self, sql: str, params: Params = None) -> Any:
        """The first column of the first row, or None."""
        row = self.execute(sql, params).fetchone()
        return row and row[0]

    def rows(self, sql: str, params: Params = None) -> list[dict[str, Any]]:
        cursor = self.execute(sql, params)
        cursor.row_factory = dict_row
        return cursor.fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Inside another transaction, this is simply a part of it."""
        if self._open.get():
            yield
            return
        callbacks: list[Callable[[], None]] = []
        with self._pool.connection() as connection, connection.transaction():
            token = self._open.set(_Transaction(connection, callbacks))
            try:
                yield
            finally:
                self._open.reset(token)
        for callback in callbacks:
            callback()

    def after_commit(self, callback: Callable[[], None]) -> None:
        if transaction := self._open.get():
            transaction.after_commit.append(callback)
        else:
            callback()

    def close(self) -> None:
        self._pool.close()


def _adapt(connection: Connection) -> None:
    connection.adapters.register_loader("uuid", TextLoader)  # ids are strings everywhere else
    set_json_loads(orjson.loads, connection)
    set_json_dumps(orjson.dumps, connection)

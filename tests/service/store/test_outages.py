"""The pool, on a Postgres of its own that is killed and frozen."""

import time
from contextlib import ExitStack, closing

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from drills.rig.parts import Part
from estimation.embedded.address import free_port
from estimation.embedded.postgres import prepared_postgres
from service.store import connections, pool
from service.store.connections import Connection
from service.store.database import Database
from tests.deployment import eventually
from tests.racing import at_once


@pytest.fixture(scope="module")
def own_postgres(tmp_path_factory):
    with ExitStack() as stack:
        url, command = stack.enter_context(prepared_postgres(tmp_path_factory.mktemp("outages")))
        part = stack.enter_context(closing(Part(command, url)))
        part.start()
        yield part


@pytest.fixture
def db(database_url):
    with closing(Database(database_url, pool_size=3)) as db:
        yield db


def failure(db):
    try:
        db.execute("SELECT")
    except psycopg.OperationalError as error:
        return error
    return None


def test_a_dead_server_is_refused_with_the_reason_and_used_again_on_its_return(own_postgres):
    with closing(Database(own_postgres.url, pool_size=3)) as db:
        db.execute("SELECT")
        with own_postgres.killed():
            eventually(lambda: "refused" in str(failure(db)))
        eventually(lambda: not failure(db))


@pytest.mark.slow
def test_a_statement_on_a_frozen_server_is_given_up(own_postgres):
    with closing(Database(own_postgres.url, pool_size=3)) as db:
        db.execute("SELECT")
        with own_postgres.frozen():
            assert failure(db)
            assert "timeout" in str(failure(db))
        eventually(lambda: not failure(db))


def test_connections_that_the_server_has_closed_cost_no_statement(db, database_url):
    pids = at_once(*[lambda: db.value("SELECT pg_backend_pid() FROM pg_sleep(0.1)")] * 3)
    with psycopg.connect(database_url) as operator:
        operator.execute("SELECT pg_terminate_backend(pid, 10000) FROM unnest(%s::int[]) AS pid", [pids])
    time.sleep(pool.FRESH_SECONDS)
    assert [failure(db) for _ in range(4)] == [None] * 4


def test_a_long_statement_on_a_healthy_server_is_left_alone(db, monkeypatch):
    monkeypatch.setattr(pool, "SLOW_SECONDS", 0.05)
    assert db.value("SELECT 1 FROM pg_sleep(0.6)") == 1


def test_a_transaction_whose_process_falls_silent_is_ended_by_the_server(db):
    assert db.value("SHOW idle_in_transaction_session_timeout") == f"{connections.SILENT_SECONDS}s"
    with pytest.raises(psycopg.OperationalError), db.transaction():
        db.execute("SET LOCAL idle_in_transaction_session_timeout = 1")
        eventually(lambda: time.sleep(0.05) or db.execute("SELECT") is None)
    assert not failure(db)


def test_a_connection_that_can_no_longer_write_is_replaced(database_url):
    with closing(Database(database_url, pool_size=1)) as db:  # or the SET may land on another connection
        db.execute("SET default_transaction_read_only = on")
        with pytest.raises(psycopg.OperationalError):
            db.execute("DELETE FROM uptime")
        db.execute("DELETE FROM uptime")


def test_the_host_that_answered_is_tried_first_from_then_on(database_url):
    dead, live = free_port(), conninfo_to_dict(database_url)["port"]
    url = database_url.replace("@", f"@127.0.0.1:{dead},")
    with Connection.connect(url) as connection:
        assert conninfo_to_dict(connection.first_in(url))["port"] == f"{live},{dead}"
        assert connection.first_in(database_url) == database_url

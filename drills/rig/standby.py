"""A synchronous standby of a running Postgres."""

import os
from contextlib import suppress
from dataclasses import replace
from typing import Any

import psycopg

from drills.rig.deployment import Deployment, at_port
from drills.rig.parts import Part
from drills.running import wait_until
from estimation.embedded.postgres import SETTINGS, cluster_command
from estimation.running.processes import run_to_end


def follow(deployment: Deployment, primary: Part, port: int) -> Part:
    """From its return on, the primary confirms no commit that the standby does not have."""
    name = f"standby-{len(deployment.parts)}"
    cluster, first = deployment.folder / name / "postgres", (deployment.folder / "postgres").stat()
    cluster.mkdir(0o700, parents=True)
    os.chown(cluster, first.st_uid, first.st_gid)
    copy = [
        "--pgdata=.",
        "--write-recovery-conf",
        "--checkpoint=fast",
        "--no-sync",
        f"--dbname={primary.url}",
    ]
    run_to_end(cluster_command(cluster, "pg_basebackup", *copy))

    url = at_port(primary.url, port)
    settings = (f"--{name}={value}" for name, value in {**SETTINGS, "port": port}.items())
    command = replace(
        cluster_command(cluster, "postgres", *settings), name=name, is_ready=lambda: _is_up(url)
    )
    standby = deployment.start(command, url)
    ask(primary.url, "ALTER SYSTEM SET synchronous_standby_names = '*'")
    ask(primary.url, "SELECT pg_reload_conf()")
    in_step = "SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync' AND state = 'streaming'"
    wait_until("the standby is synchronous", lambda: ask(primary.url, in_step))
    return standby


def promote(standby: Part) -> None:
    ask(standby.url, "SELECT pg_promote()")


def ask(url: str, sql: str) -> list[Any]:
    """The first column."""
    with psycopg.connect(url, autocommit=True, connect_timeout=10) as connection:
        cursor = connection.execute(sql)
        return [row[0] for row in cursor] if cursor.description else []


def _is_up(url: str) -> bool:
    with suppress(psycopg.OperationalError):
        return bool(ask(url, "SELECT 1"))
    return False

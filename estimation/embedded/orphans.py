"""Servers left by a run that was killed, watchdogs and all.

They are known by a tag in their command line, never by a pid file: a pid may have passed to a stranger.
"""

import time
from contextlib import suppress
from pathlib import Path

import psutil

from estimation.failure import Failure


def tag_of(data_dir: Path) -> str:
    """Follows the directory through a rename, and differs in a copy."""
    status = data_dir.stat()
    return f"estimation-{status.st_dev:x}-{status.st_ino:x}-server"


def kill_orphans(program_name: str, data_dir: Path) -> None:
    """Only for the holder of that server's lock."""
    tag, deadline = tag_of(data_dir), time.monotonic() + 10
    dying: set[psutil.Process] = set()
    while dying := {p for p in dying if _is_alive(p)} | _tagged(program_name, tag):
        if time.monotonic() > deadline:
            pids = ", ".join(str(process.pid) for process in dying)
            raise Failure(f"An earlier {program_name} still uses {data_dir} and will not stop: pid {pids}.")
        for process in dying:
            with suppress(psutil.Error):
                process.kill()  # psutil checks that the pid is still the same process
        time.sleep(0.02)


def _tagged(program_name: str, tag: str) -> set[psutil.Process]:
    found = set()
    for pid in psutil.pids():
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            if process.name() == program_name and tag in " ".join(process.cmdline()):
                found.add(process)
    return found


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False

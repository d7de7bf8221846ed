"""Watching real processes from a test."""

import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil


def eventually(check, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def alive(processes):
    living = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                living.append(process)
    return living


@contextmanager
def parent_running(script, *arguments):
    """A Python script as a shell would run it: leading the process group that Ctrl-C goes to."""
    argv = [sys.executable, "-uc", script, *arguments]
    with psutil.Popen(argv, stdout=subprocess.PIPE, text=True, process_group=0, umask=0o077) as parent:
        try:
            yield parent
        finally:
            with suppress(psutil.NoSuchProcess):
                parent.kill()

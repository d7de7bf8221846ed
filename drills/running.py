"""A drill's frame: a private folder, a clean end on any signal, and an exit status."""

import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click

from estimation.failure import Failure
from estimation.running.supervisor import supervised


@contextmanager
def drill() -> Iterator[tuple[ExitStack, Path]]:
    """Whatever is on the stack is stopped at the end. After a failure the logs are kept, and nothing else."""
    folder = Path(tempfile.mkdtemp(prefix="estimation-drill-"))
    try:
        with supervised(), ExitStack() as stack:  # SIGTERM unwinds too, and a second Ctrl-C is dropped
            yield stack, folder
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except Failure as failure:
        kept = Path(tempfile.mkdtemp(prefix="estimation-drill-logs-"))
        for log in folder.rglob("*.log"):
            shutil.copy(log, kept / "-".join(log.relative_to(folder).parts))
        raise click.ClickException(f"{failure}\nThe logs are in {kept}") from failure
    finally:
        shutil.rmtree(folder)


def require(holds: bool, claim: str) -> None:
    click.echo(f"{'ok  ' if holds else 'FAIL'}  {claim}")
    if not holds:
        raise Failure(f"This does not hold: {claim}")


def wait_until(what: str, condition: Callable[[], object], seconds: float = 60) -> float:
    """Gives the time that it took."""
    began = time.monotonic()
    while not condition():
        if time.monotonic() - began > seconds:
            raise Failure(f"Waited {seconds:g} seconds in vain until {what}.")
        time.sleep(0.02)
    return time.monotonic() - began

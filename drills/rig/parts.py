"""A process of the deployment, which a drill may kill, freeze and start again at the same address."""

import signal
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from subprocess import TimeoutExpired

import psutil

from estimation.failure import Failure
from estimation.running.processes import Command, ProcessTree

STOP_SECONDS = 30

Place = Callable[[], AbstractContextManager[object]]  # a process started inside it runs on that host


class Part:
    def __init__(self, command: Command, url: str = "", place: Place = nullcontext) -> None:
        self.command, self.url, self._place = command, url, place
        self._tree: ProcessTree | None = None
        self._frozen: list[psutil.Process] = []

    def start(self) -> None:
        with self._place():
            self._tree = ProcessTree(self.command)
            self._tree.wait_until_ready()

    def kill(self) -> None:
        family = self._family()
        if self._tree:
            self._tree.kill()
        _send(family, signal.SIGKILL)  # Postgres's children leave its process group
        self._tree, self._frozen = None, []

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        """Waits for the process to end by itself, and gives its exit status."""
        assert self._tree
        self._tree.process.send_signal(how)
        try:
            status = self._tree.process.wait(STOP_SECONDS)
        except TimeoutExpired:
            raise Failure(f"{self.command.name} still ran {STOP_SECONDS} seconds after {how.name}.") from None
        self.kill()
        return status

    def crash(self) -> None:
        """For Postgres: what `pg_ctl stop --mode=immediate` does."""
        self.stop(signal.SIGQUIT)

    def freeze(self) -> None:
        """Its connections stay open, and the kernel accepts new ones, but nothing answers."""
        _send(self._family()[:1], signal.SIGSTOP)  # first, so that it has no more children
        self._frozen = self._family()
        _send(self._frozen, signal.SIGSTOP)

    def thaw(self) -> None:
        _send(self._frozen, signal.SIGCONT)
        self._frozen = []

    @contextmanager
    def frozen(self) -> Iterator[None]:
        self.freeze()
        yield
        self.thaw()

    @contextmanager
    def killed(self) -> Iterator[None]:
        self.kill()
        yield
        self.start()

    @contextmanager
    def crashed(self) -> Iterator[None]:
        self.crash()
        yield
        self.start()

    def require_alive(self) -> None:
        """Nothing restarts a part but the drill, so that a death of its own is noticed."""
        if self._tree and self._tree.process.poll() is not None:
            raise Failure(f"{self.command.name} stopped by itself: {self._tree.ending()}")

    def close(self) -> None:
        self.thaw()
        if self._tree and self.command.name != "PgBouncer" and self.url.startswith("postgres"):
            self.crash()  # which frees its shared memory
        self.kill()

    def _family(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            if self._tree and self._tree.process.poll() is None:
                parent = psutil.Process(self._tree.process.pid)
                return [parent, *parent.children(recursive=True)]
        return []


def _send(processes: list[psutil.Process], number: signal.Signals) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.send_signal(number)

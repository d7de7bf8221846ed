"""Test hosts: network namespaces on one bridge, with no route to anywhere else. Needs root and iproute2."""

import ctypes
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from estimation.failure import Failure

SUBNET = "10.77.0"

_CLONE_NEWNET = 0x40000000


class Host(NamedTuple):
    name: str
    address: str

    @contextmanager
    def entered(self) -> Iterator[None]:
        """This thread is on the host, and so is any process, thread or socket that it makes."""
        with (
            Path("/proc/thread-self/ns/net").open() as home,
            Path("/run/netns", _own(self.name)).open() as there,
        ):
            _enter(there.fileno())
            try:
                yield
            finally:
                _enter(home.fileno())

    @contextmanager
    def cut_off(self) -> Iterator[None]:
        """Taken off the bridge. Its own link stays up, so packets vanish and nobody is told."""
        _ip("switch", f"link set to-{self.name} nomaster")
        yield
        _ip("switch", f"link set to-{self.name} master bridge0")


@contextmanager
def network(*names: str) -> Iterator[list[Host]]:
    if os.geteuid() != 0 or not shutil.which("ip"):
        raise Failure("Test hosts need Linux, root and the `ip` program (Debian's iproute2).")
    with ExitStack() as stack:
        for name in ("switch", *names):
            _run("ip", "netns", "add", _own(name))
            stack.callback(_run, "ip", "netns", "delete", _own(name))
        _ip("switch", "link add bridge0 up type bridge")
        hosts = [Host(name, f"{SUBNET}.{number}") for number, name in enumerate(names, 1)]
        for name, address in hosts:
            _ip("switch", f"link add to-{name} type veth peer name eth0 netns {_own(name)}")
            _ip("switch", f"link set to-{name} master bridge0 up")
            for command in (f"address add {address}/24 dev eth0", "link set eth0 up", "link set lo up"):
                _ip(name, command)
        yield hosts


def _own(name: str) -> str:
    return f"estimation-{os.getpid()}-{name}"


def _ip(name: str, command: str) -> None:
    _run("ip", "-netns", _own(name), *command.split())


def _run(*argv: str) -> None:
    done = subprocess.run(argv, capture_output=True, text=True, process_group=0)
    if done.returncode:
        raise Failure(f"`{' '.join(argv)}` failed: {done.stderr.strip()}")


def _enter(namespace: int) -> None:
    if ctypes.CDLL(None, use_errno=True).setns(namespace, _CLONE_NEWNET):  # os.setns needs Python 3.12
        raise Failure(f"Cannot enter a test host: {os.strerror(ctypes.get_errno())}")

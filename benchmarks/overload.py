"""`python -m benchmarks.overload`: one API process at the load that it can hold, and at ten times that.

Each request opens a table, which checks a token, commits an event and builds a view. Requests arrive on a
timetable, whatever becomes of earlier ones, and Retry-After is ignored: the worst of crowds.
When all its connections are waiting the crowd can send no more, so compare `sent/s` with `wanted/s`.
"""

import json
import os
import resource
import selectors
import socket
import tempfile
from collections import defaultdict, deque
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from time import monotonic

import click

from estimation.embedded.address import free_port
from estimation.running.stack import whole_stack
from estimation.settings import Settings

MOST_CONNECTIONS = 1000
SETTLE_SECONDS = 10  # for the last answers


class Crowd:
    def __init__(self, port: int, request: bytes) -> None:
        self._port, self._request = port, request
        self._idle: deque[socket.socket] = deque()
        self._waiting = selectors.DefaultSelector()
        self._sockets = ExitStack()
        self.times: defaultdict[str, list[float]] = defaultdict(list)  # good, shed or other

    def run(self, seconds: float, rate: float | None) -> float:
        """With no rate, 16 clients each wait for their answer. Gives the seconds to the last answer."""
        start, due = monotonic(), 0
        with self._sockets, self._waiting:
            while (now := monotonic()) < start + seconds:
                out = len(self._waiting.get_map())
                wanted = int((now - start) * rate) - due if rate else 16 - out
                due += wanted
                for _ in range(min(wanted, MOST_CONNECTIONS - out)):
                    self._send()
                self._receive()
            while self._waiting.get_map() and monotonic() < start + seconds + SETTLE_SECONDS:
                self._receive()
            self.times["other"] += [SETTLE_SECONDS] * len(self._waiting.get_map())
        return monotonic() - start

    def _send(self) -> None:
        sent_at = monotonic()
        if not self._idle:
            self._idle.append(
                self._sockets.enter_context(socket.create_connection(("127.0.0.1", self._port)))
            )
        connection = self._idle.popleft()
        connection.sendall(self._request)
        self._waiting.register(connection, selectors.EVENT_READ, (sent_at, connection, bytearray()))

    def _receive(self) -> None:
        for key, _ in self._waiting.select(0.002):
            sent_at, connection, answer = key.data
            answer += (data := connection.recv(65536))
            head, _, body = answer.partition(b"\r\n\r\n")
            if not data or b"Content-Length: %d\r\n" % len(body) in head + b"\r\n":
                self._waiting.unregister(connection)
                outcome = "good" if head[9:12] == b"201" else "shed" if b"overloaded" in body else "other"
                self.times[outcome].append(monotonic() - sent_at)
                if data:
                    self._idle.append(connection)


def opening_a_table(port: int) -> bytes:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("POST", "/v1/players", '{"name": "Load"}', {"Content-Type": "application/json"})
        token = json.load(connection.getresponse())["token"]
    return f"POST /v1/games HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {token}\r\n\r\n".encode()


def p99(times: list[float]) -> str:
    return f"{sorted(times)[int(len(times) * 0.99)] * 1000:.0f} ms" if times else "-"


@click.command()
@click.option("--seconds", default=5, type=click.IntRange(1, 60), help="Of each phase.")
def main(seconds: int) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * MOST_CONNECTIONS), most_files))
    port = free_port()
    for name in ("DATABASE_URL", "REDIS_URL"):  # only ever stores of its own
        os.environ.pop(name, None)
    chosen = {
        "API_PROCESSES": "1",
        "WORKERS": "1",
        "WARM_BOTS": "off",
        "RATE_LIMITS": "off",
        "LOG_LEVEL": "error",
    }
    os.environ.update({f"ESTIMATION_{name}": value for name, value in chosen.items()})
    with (
        tempfile.TemporaryDirectory() as data_dir,
        whole_stack(Settings(data_dir=Path(data_dir)), "127.0.0.1", port, throwaway=True),
    ):
        request = opening_a_table(port)
        Crowd(port, request).run(2, None)  # warms up
        crowd = Crowd(port, request)
        took = crowd.run(seconds, None)
        holds = len(crowd.times["good"]) / took
        click.echo(f"It holds {holds:.0f} requests a second, with 16 clients.\n")
        row = "{:<10}{:>9}{:>9}{:>11}{:>10}{:>9}{:>10}{:>7}".format
        click.echo(row("load", "wanted/s", "sent/s", "goodput/s", "its p99", "shed/s", "its p99", "other"))
        for name, times in (("1x", 1), ("10x", 10), ("1x again", 1)):
            crowd = Crowd(port, request)
            took = crowd.run(seconds, holds * times)
            good, shed, sent = crowd.times["good"], crowd.times["shed"], sum(map(len, crowd.times.values()))
            rates = round(holds * times), round(sent / seconds), round(len(good) / took)
            other = sent - len(good) - len(shed)
            click.echo(row(name, *rates, p99(good), round(len(shed) / took), p99(shed), other))


if __name__ == "__main__":
    main()

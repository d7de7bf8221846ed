"""A relay in front of Postgres that can lose the answer to a commit."""

import re
import socket
from contextlib import suppress
from threading import Semaphore, Thread
from urllib.parse import urlsplit

from drills.rig.deployment import at_port
from estimation.embedded.address import LOOPBACK

# The answer to an append that stored something, and left no transaction open.
_COMMITTED = re.compile(rb"C\0\0\0.SELECT [1-9]\d*\0Z\0\0\0\x05I$", re.DOTALL)


class Relay:
    def __init__(self, database_url: str) -> None:
        self._postgres = (LOOPBACK, urlsplit(database_url).port or 0)
        self._listener = socket.create_server((LOOPBACK, 0))
        self._to_lose = Semaphore(0)
        self.url = at_port(database_url, self._listener.getsockname()[1])
        self.lost = 0
        Thread(target=self._accept, daemon=True).start()

    def lose_commits(self, count: int) -> None:
        """The next appends are committed, but their writers hear only that the connection has gone."""
        self._to_lose.release(count)

    def close(self) -> None:
        _hang_up(self._listener)

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                Thread(target=self._serve, args=(self._listener.accept()[0],), daemon=True).start()

    def _serve(self, client: socket.socket) -> None:
        appending = False

        def forward_requests() -> None:
            nonlocal appending
            with suppress(OSError):
                while request := client.recv(65536):
                    appending = b'"hash"' in request
                    server.sendall(request)
            _hang_up(server)

        with suppress(OSError), socket.create_connection(self._postgres) as server:
            for side in (client, server):
                side.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            Thread(target=forward_requests, daemon=True).start()
            while answer := server.recv(65536):
                if appending and _COMMITTED.search(answer) and self._to_lose.acquire(blocking=False):
                    self.lost += 1
                    break
                client.sendall(answer)
        _hang_up(client)


def _hang_up(connection: socket.socket) -> None:
    with connection, suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)

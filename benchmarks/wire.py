"""The load generator's HTTP: requests made up beforehand, and as little reading as tells success."""

import asyncio
import re
from time import perf_counter
from typing import Any, Self, cast

import orjson

from benchmarks.rig import LOOPBACK

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class Failed(Exception):
    """A request that got no success. Such a request is never counted."""


def request(route: str, token: str = "", body: Any = None) -> bytes:
    """`route` is like "GET /v1/games"."""
    data = b"" if body is None else orjson.dumps(body)
    lines = [f"{route} HTTP/1.1", f"Host: {LOOPBACK}", f"Authorization: Bearer {token}"]
    if data:
        lines += ["Content-Type: application/json", f"Content-Length: {len(data)}"]
    return "\r\n".join([*lines, "", ""]).encode() + data


class Connection(asyncio.Protocol):
    """Kept alive, with one request at a time."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._transport: asyncio.Transport | None = None
        self._received = b""
        self._answer: asyncio.Future[bytes] | None = None

    async def send(self, message: bytes) -> bytes:
        """Gives the answer's body."""
        loop = asyncio.get_running_loop()
        if self._transport is None:
            self._transport, _ = await loop.create_connection(lambda: self, LOOPBACK, self._port)
        self._answer = loop.create_future()
        self._transport.write(message)
        return await self._answer

    async def json(self, route: str, token: str = "", body: Any = None) -> Any:
        return orjson.loads(await self.send(request(route, token, body)))

    def data_received(self, data: bytes) -> None:
        self._received += data
        head, complete, body = self._received.partition(b"\r\n\r\n")
        length = _LENGTH.search(head)
        if not complete or (length and len(body) < int(length[1])):
            return
        self._received = b""
        if self._answer and not self._answer.done():
            if head[9:10] == b"2":
                self._answer.set_result(body)
            else:
                self._answer.set_exception(Failed(f"{head[9:12].decode()} {body[:300]!r}"))

    def connection_lost(self, exc: Exception | None) -> None:
        self._transport, self._received = None, b""
        if self._answer and not self._answer.done():
            self._answer.set_exception(Failed("The server closed the connection"))


class Stream(asyncio.Protocol):
    """One seat's Server-Sent Events."""

    def __init__(self) -> None:
        self.seq = 0
        self.view = b""
        self.events: list[tuple[float, bytes]] = []  # the last few, each with the time of its arrival
        self._received = b""
        self._news = asyncio.Event()
        self._ended = ""

    @classmethod
    async def open(cls, port: int, game_id: str, token: str, after: int = 0) -> Self:
        transport, stream = await asyncio.get_running_loop().create_connection(cls, LOOPBACK, port)
        stream.seq = after
        transport.write(request(f"GET /v1/games/{game_id}/stream?after={after}", token))
        while not stream.view:
            await stream.news()
        return stream

    async def news(self) -> None:
        if self._ended:
            raise Failed(self._ended)
        self._news.clear()
        await self._news.wait()

    async def reach(self, seq: int) -> None:
        while self.seq < seq:
            await self.news()

    def close(self) -> None:
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        if data.startswith(b"HTTP/1.1 ") and data[9:12] != b"200":
            self._ended = f"The stream was refused with {data[9:12].decode()}"
        *messages, self._received = (self._received + data).split(b"\n\n")
        for framed in messages:
            name, _, content = framed.rpartition(b"\r\n")[2].partition(b"\ndata: ")
            if name.startswith(b"id: "):
                self.seq = int(name[4:])
                self.events = [*self.events[-31:], (perf_counter(), content)]
            elif name == b"event: view":
                self.view = content
        self._news.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self._ended = self._ended or "The stream was closed"
        self._news.set()

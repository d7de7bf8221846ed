"""`python -m benchmarks.peers.event_sourcing THREADS`: the library, saving one event at a time.

For each number of seconds that it reads, it saves for that long and prints how many it saved.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter
from urllib.parse import urlsplit
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event


class Table(Aggregate):
    @event("CardPlayed")
    def play(self, seat: int, card: str) -> None:
        self.last = (seat, card)


def main(threads: int) -> None:
    url = urlsplit(os.environ["DATABASE_URL"])
    settings = {
        "PERSISTENCE_MODULE": "eventsourcing.postgres",
        "POSTGRES_DBNAME": url.path[1:],
        "POSTGRES_HOST": url.hostname,
        "POSTGRES_PORT": url.port,
        "POSTGRES_USER": url.username,
        "POSTGRES_PASSWORD": url.password,
        "POSTGRES_POOL_SIZE": threads,
    }
    application: Application[UUID] = Application(env={name: str(value) for name, value in settings.items()})
    tables = [Table() for _ in range(threads)]
    application.save(*tables)

    def save_until(table: Table, end: float) -> int:
        first = table.version
        while perf_counter() < end:
            table.play(table.version % 4, "QS")
            application.save(table)
        return table.version - first

    print("ready", flush=True)
    with ThreadPoolExecutor(threads) as pool:
        for seconds in sys.stdin:
            print(sum(pool.map(save_until, tables, [perf_counter() + float(seconds)] * threads)), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))

"""A match of many deals, shared among processes, and what it shows."""

import multiprocessing
import signal
import sys
from collections.abc import Generator, Sequence
from math import sqrt
from multiprocessing.connection import Connection, wait
from statistics import fmean, stdev
from typing import NamedTuple, TypedDict

from workers.arena.duplicate import Round, play_deal
from workers.arena.failure import ArenaFailure
from workers.arena.players import seated


class Match(NamedTuple):
    challenger: str
    field: str
    deals: int
    seed: int
    turn_seconds: float = 10


class Verdict(TypedDict):
    margin: float
    error: float
    rounds: int
    exact: float


def play(match: Match, jobs: int) -> Generator[list[Round], None, None]:
    """Each deal's four rounds, in the order in which they finish."""
    context, jobs = multiprocessing.get_context("spawn"), min(jobs, match.deals)
    processes, pipes = [], []
    try:
        for job in range(jobs):
            pipe, far_end = context.Pipe(duplex=False)
            process = context.Process(
                target=_play_share, args=(match, range(job, match.deals, jobs), far_end)
            )
            process.start()
            far_end.close()
            processes.append(process)
            pipes.append(pipe)
        while pipes:
            ready = wait(pipes)
            for pipe in [pipe for pipe in pipes if pipe in ready]:
                if rounds := _receive(pipe):
                    yield rounds
                else:
                    pipes.remove(pipe)
    finally:
        for process in processes:
            process.terminate()
        for process in processes:
            process.join()


def verdict(deals: Sequence[Sequence[Round]]) -> Verdict:
    """A deal's four rounds share their cards, so the deal is the unit of the error."""
    margins = [fmean(each.margin for each in rounds) for rounds in deals]
    exact = [each.is_exact for rounds in deals for each in rounds]
    error = _students_t(len(margins) - 1) * stdev(margins) / sqrt(len(margins))
    return {
        "margin": round(fmean(margins), 2),
        "error": round(error, 2),
        "rounds": len(exact),
        "exact": round(fmean(exact), 3),
    }


def _students_t(freedom: int) -> float:
    """The 95% point: from the table at first, then by a series that is good to 1%."""
    return {1: 12.71, 2: 4.30, 3: 3.18, 4: 2.78}.get(freedom, 1.96 + 2.372 / freedom + 2.823 / freedom**2)


def _receive(pipe: Connection) -> list[Round]:
    try:
        message: list[Round] | ArenaFailure = pipe.recv()
    except EOFError:
        raise ArenaFailure("One of the arena's processes ended before its deals were played") from None
    if isinstance(message, ArenaFailure):
        raise message
    return message


def _play_share(match: Match, deals: range, pipe: Connection) -> None:
    """Sends each deal's rounds, and then none."""
    signal.signal(signal.SIGINT, lambda *_: None)  # the parent hears Ctrl-C, and ends this process
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # an exception, so that outside bots end too
    try:
        with (
            seated(match.challenger, match.turn_seconds) as one,
            seated(match.field, match.turn_seconds) as three,
        ):
            for deal in deals:
                pipe.send(play_deal(one, three, match.seed, deal))
        pipe.send([])
    except ArenaFailure as failure:
        pipe.send(failure)
    except BrokenPipeError:
        pass  # the parent is gone
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)

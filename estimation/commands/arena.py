"""`estimation arena`: one bot against three of another."""

import json
import os

import click
from rich.console import Console
from rich.progress import track

from estimation.failure import Failure
from workers.arena.failure import ArenaFailure
from workers.arena.match import Match, play, verdict
from workers.arena.players import EXEC, LEVELS


def _player(context: click.Context, parameter: click.Parameter, name: str) -> str:
    if name not in LEVELS and not name.startswith(EXEC):
        raise click.BadParameter(f"{name!r} is none of {', '.join(LEVELS)} or {EXEC}COMMAND")
    return name


@click.command()
@click.argument("a", callback=_player)
@click.argument("b", callback=_player)
@click.option(
    "--deals", type=click.IntRange(2, 1_000_000), default=100, help="Each is played from all four seats."
)
@click.option("--seed", default=0, help="The same seed gives the same result.")
@click.option(
    "--jobs", type=click.IntRange(1, 256), help="Processes to play in.  [default: one for each core]"
)
@click.option(
    "--turn-seconds", type=click.IntRange(1, 3600), default=10, help="An exec: bot's time for a move."
)
@click.option("--json", "as_json", is_flag=True, help="Print {margin, error, rounds, exact}.")
def command(
    a: str, b: str, deals: int, seed: int, jobs: int | None, turn_seconds: int, as_json: bool
) -> None:
    """Play one seat of A against three of B, with no server.

    A and B are easy, medium, hard, baseline, random, or exec:COMMAND. That is your own program: for each
    turn it reads a line of JSON, {view, moves}, and answers with a move on one line.
    """
    console = Console(stderr=True)
    played = play(Match(a, b, deals, seed, turn_seconds), jobs or os.cpu_count() or 1)
    try:
        shown = track(
            played, "Playing", deals, console=console, transient=True, disable=not console.is_terminal
        )
        result = verdict(list(shown))
    except ArenaFailure as failure:
        raise Failure(str(failure)) from failure
    finally:
        played.close()
    if as_json:
        click.echo(json.dumps(result))
        return
    click.echo(f"{a} against three of {b}, over {result['rounds']} rounds")
    click.echo(f"  margin  {result['margin']:+.2f} ± {result['error']:.2f} points a round (95%)")
    click.echo(f"  exact   in {result['exact']:.1%} of rounds")

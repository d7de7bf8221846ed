from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from estimation import options
from estimation.operating import operating
from service.rebuild import rebuild_game
from service.store import games


@click.command()
@options.data_dir
def command(data_dir: Path | None) -> None:
    """Make every projection again from the events. Safe while games are being played."""
    with operating(data_dir) as backend:
        total = games.count(backend.db)
        for game_id in track(games.every_id(backend.db), "Rebuilding", total, console=Console(stderr=True)):
            rebuild_game(backend, game_id)
    click.echo(f"Rebuilt {total} games.")

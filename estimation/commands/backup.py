from pathlib import Path

import click

from estimation import options
from estimation.backups import back_up
from estimation.settings import read_settings


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@options.data_dir
def command(file: Path, data_dir: Path | None) -> None:
    """Save the embedded database and the signing key to a new FILE.

    The server may be running.
    """
    has_newest_key = back_up(read_settings(data_dir), file)
    click.echo(f"Saved {file}. It holds the signing key and the cards of live games: keep it private.")
    if not has_newest_key:
        click.echo(
            "Warning: that is not the newest key that the server has signed with. "
            "If the server has ESTIMATION_SIGNING_KEY set, set it here too and back up again.",
            err=True,
        )

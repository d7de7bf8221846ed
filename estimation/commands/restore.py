from pathlib import Path
from shlex import quote

import click

from estimation import options
from estimation.backups import restore
from estimation.settings import read_settings


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@options.data_dir
def command(file: Path, data_dir: Path | None) -> None:
    """Fill a new data directory from the FILE that `backup` made.

    It never replaces a database or a signing key.
    """
    settings = read_settings(data_dir)
    restore(settings, file)
    click.echo(
        f"Restored. Check it with `estimation audit --all --data-dir {quote(str(settings.data_dir))}`."
    )

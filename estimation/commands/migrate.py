from pathlib import Path

import click

from estimation import options
from estimation.operating import migrate
from estimation.settings import read_settings


@click.command()
@options.data_dir
def command(data_dir: Path | None) -> None:
    """Bring the database's tables up to date."""
    applied = migrate(read_settings(data_dir))
    click.echo(f"Applied {', '.join(applied)}." if applied else "The database is up to date.")

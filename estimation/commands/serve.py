from contextlib import suppress
from pathlib import Path

import click

from estimation import options
from estimation.running.logs import start_logging
from estimation.running.stack import whole_stack
from estimation.running.supervisor import wait_until_stopped
from estimation.settings import read_settings


@click.command()
@options.host
@options.port
@options.data_dir
def command(host: str, port: int, data_dir: Path | None) -> None:
    """Run the API and the workers.

    Without DATABASE_URL and REDIS_URL, it runs its own Postgres and Redis too.
    """
    settings = read_settings(data_dir)
    start_logging(settings)
    address = f"http://[{host.strip('[]')}]:{port}" if ":" in host else f"http://{host}:{port}"
    with suppress(KeyboardInterrupt), whole_stack(settings, host, port):
        click.echo(
            f"Estimation is ready at {address}\nThe API reference is at {address}/docs\nCtrl-C stops it."
        )
        wait_until_stopped()

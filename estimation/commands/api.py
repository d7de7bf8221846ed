from contextlib import suppress

import click

from estimation import options
from estimation.running.http_server import HttpServer
from estimation.running.logs import start_logging
from estimation.running.supervisor import require_free_port, wait_until_stopped
from estimation.settings import read_settings
from estimation.signing_key import with_signing_key


@click.command()
@options.host
@options.port
def command(host: str, port: int) -> None:
    """Run only the API, on DATABASE_URL and REDIS_URL."""
    settings = read_settings()
    settings.require_urls()
    start_logging(settings)
    require_free_port(host, port)
    settings = with_signing_key(settings)
    if not settings.metrics_address:
        HttpServer(settings, host, port).run()
        return
    from estimation.running.stack import api_command, running

    with suppress(KeyboardInterrupt), running(settings, api_command(host, port)):  # this process only counts
        wait_until_stopped()

"""Where log lines go, and what they look like."""

import logging

from estimation.settings import Settings


def start_logging(settings: Settings) -> None:
    logging.basicConfig(
        level=settings.log_level.upper(), format="%(asctime)s %(levelname)s %(name)s %(message)s"
    )
    logging.getLogger("psycopg.pool").setLevel(logging.ERROR)

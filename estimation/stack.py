"""Starting the parts: the stores, embedded where no URL names one, and the processes that use them."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection

from pydantic import SecretStr

from estimation.embedded.data_dir import claimed
from estimation.embedded.postgres import running_postgres
from estimation.embedded.redis import running_redis
from estimation.operating import migrate
from estimation.settings import Settings
from estimation.signing_key import with_signing_key
from estimation.supervisor import Command, require_free_port, supervised

_ITSELF = [sys.executable, "-P", "-m", "estimation"]  # -P: never from the working directory


@contextmanager
def whole_stack(settings: Settings, host: str, port: int) -> Iterator[None]:
    """Inside the block the API is ready. Its end stops everything, the stores last."""
    require_free_port(host, port)
    with ExitStack() as stack:
        stack.enter_context(supervised())  # from here on, SIGTERM unwinds this stack
        database_url, redis_url = (
            settings.database_url.get_secret_value(),
            settings.redis_url.get_secret_value(),
        )
        if not (database_url and redis_url):
            data_dir = stack.enter_context(claimed(settings.data_dir))
            database_url = database_url or stack.enter_context(running_postgres(data_dir))
            redis_url = redis_url or stack.enter_context(running_redis(data_dir))
        migrate(settings.model_copy(update={"database_url": SecretStr(database_url)}))
        env = {
            **os.environ,
            "DATABASE_URL": database_url,
            "REDIS_URL": redis_url,
            "ESTIMATION_SIGNING_KEY": with_signing_key(settings).signing_key.get_secret_value(),
        }
        api = [*_ITSELF, "api", "--host", host, "--port", str(port)]
        stack.enter_context(
            supervised(
                *worker_commands(settings, env),
                Command("The API", api, env, is_ready=lambda: _is_ready(host, port)),
            )
        )
        yield


def worker_commands(settings: Settings, env: dict[str, str] | None = None) -> list[Command]:
    roles = ["sweeper", *["turns"] * settings.workers, "reviews"]
    return [
        Command(f"The {role} worker", [*_ITSELF, "worker", "--role", role], env, grace_seconds=5)
        for role in roles
    ]


def _is_ready(host: str, port: int) -> bool:
    own = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host.strip("[]"), host.strip("[]"))
    connection = HTTPConnection(own, port, timeout=5)
    try:
        connection.request("GET", "/readyz")
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()

"""Real `estimation` processes on the test's own Postgres and Redis."""

import os
import sys
import time
from contextlib import suppress

import requests

from estimation.embedded.address import free_port
from estimation.running.processes import Command, ProcessTree
from tests.client import Client, Reply

ESTIMATION = [sys.executable, "-m", "estimation"]


class Deployment:
    def __init__(self, database_url, redis_url, data_dir):
        self.env = {
            **os.environ,
            "DATABASE_URL": database_url,
            "REDIS_URL": redis_url,
            "ESTIMATION_DATA_DIR": str(data_dir),
            "ESTIMATION_API_PROCESSES": "1",
            "ESTIMATION_WORKERS": "1",
            "ESTIMATION_WARM_BOTS": "off",
            "ESTIMATION_RATE_LIMITS": "off",
            "ESTIMATION_LOG_LEVEL": "warning",
        }
        self.trees = []

    def api(self, port=None, **settings):
        """Gives the process tree, with its `port`, its `url` and a `client`."""
        port = port or free_port()
        url = f"http://127.0.0.1:{port}"
        tree = self._start(["api", "--port", str(port)], settings, lambda: is_ready(url))
        tree.port, tree.url, tree.client = port, url, http_client(url)
        return tree

    def worker(self, role=None, **settings):
        return self._start(["worker", *(["--role", role] if role else [])], settings, lambda: True)

    def close(self):
        for tree in self.trees:
            tree.kill()

    def _start(self, arguments, settings, is_ready):
        env = self.env | {f"ESTIMATION_{name.upper()}": str(value) for name, value in settings.items()}
        self.trees.append(
            ProcessTree(Command(arguments[0], [*ESTIMATION, *arguments], env, is_ready=is_ready))
        )
        self.trees[-1].wait_until_ready()
        return self.trees[-1]


def http_client(url):
    def send(method, path, headers, data):
        response = requests.request(method, url + path, headers=headers, data=data, timeout=70)
        response.headers.pop("Content-Encoding", None)  # already undone
        return Reply(response.status_code, response.headers, response.content)

    return Client(send)


def is_ready(url):
    with suppress(requests.RequestException):
        return requests.get(f"{url}/readyz", timeout=5).ok
    return False


def eventually(condition, seconds=60):
    """Gives the condition's first true value. The limit only keeps a failure from hanging."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return value

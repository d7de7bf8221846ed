"""The API under gunicorn with gevent."""

from contextlib import ExitStack
from typing import Any

import gevent
from gunicorn.app.base import BaseApplication

from estimation.failure import Failure
from estimation.settings import Settings

MOST_CONNECTIONS = 10_000  # for each process, open streams included
DRAIN_SECONDS = 5


class HttpServer(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, host: str, port: int) -> None:
        self._settings = settings
        self._bind = f"[{host.strip('[]')}]:{port}" if ":" in host else f"{host}:{port}"
        self._resources = ExitStack()
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": self._bind,
            "workers": self._settings.api_processes,
            "worker_class": "gevent",
            "worker_connections": MOST_CONNECTIONS,
            "keepalive": 75,
            "graceful_timeout": DRAIN_SECONDS,
            "control_socket_disable": True,
            "loglevel": "warning",
            "post_worker_init": lambda worker: gevent.spawn(self._end_streams_on_exit, worker),
            "worker_exit": lambda arbiter, worker: self._resources.close(),
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        """Runs in each forked process, after gevent's patch."""
        import psycopg.waiting

        from service.api.app import create_app
        from service.backend import connected
        from service.live.hub import Hub

        if getattr(psycopg.waiting.wait, "__name__", "") == "wait_c":
            raise Failure(
                "psycopg was imported before gevent's patch, so each query would block the process."
            )
        backend = self._resources.enter_context(connected(self._settings))
        self._hub = Hub(backend)
        self._hub.start()
        return create_app(backend, self._hub)

    def _end_streams_on_exit(self, worker: Any) -> None:
        while worker.alive:
            gevent.sleep(0.1)
        self._hub.stop()

"""`python -m benchmarks.peers.ceiling PORT`: one INSERT and nothing else, on our server and our pool."""

import gc
import sys
from types import SimpleNamespace
from typing import Any

from estimation.running.http_server import HttpServer
from estimation.settings import read_settings

TABLE = "CREATE TABLE ceiling (id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, body bytea NOT NULL)"


class Ceiling(HttpServer):
    # What the worker class asks of its application. This one sheds nothing and has no streams to end.
    admission: Any = SimpleNamespace(is_pressed=False, sheds=lambda path: False)
    hub: Any = SimpleNamespace(stop=lambda: None)

    def load(self) -> Any:
        from flask import Flask, request

        from service.store.database import Database

        settings, app = self._settings, Flask(__name__)
        db = Database(
            settings.database_url.get_secret_value(), settings.pool_size, settings.prepared_statements
        )

        @app.post("/moves")
        def insert() -> str:
            db.execute("INSERT INTO ceiling (body) VALUES (%s)", [request.get_data()])
            return "{}"

        app.add_url_rule("/readyz", "ready", lambda: "{}")
        gc.freeze()  # as the API does
        return app


if __name__ == "__main__":
    Ceiling(read_settings(), "127.0.0.1", int(sys.argv[1])).run()

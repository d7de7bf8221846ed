"""The OpenAPI document as a file, made without Postgres or Redis."""

import yaml
from flask import Flask

from service.api.app import register_routes


def openapi_yaml() -> str:
    app = Flask(__name__, static_folder=None)
    register_routes(app)
    document = app.json.loads(app.json.dumps(app.extensions["openapi"].to_dict(), sort_keys=False))
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=110)

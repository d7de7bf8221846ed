"""The ids that every log line carries while a request is handled. `estimation/running/logs.py` reads them."""

from contextvars import ContextVar
from typing import Any

CONTEXT: ContextVar[dict[str, Any] | None] = ContextVar("log_context", default=None)

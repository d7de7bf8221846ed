"""Rate limits, counted on Redis: by player, and by address where there is no player."""

import math
import time
from functools import cache
from ipaddress import ip_network

from flask import Flask, current_app, g, request
from flask_limiter import Limiter
from limits import RateLimitItem, parse
from redis.backoff import NoBackoff
from redis.retry import Retry

from service.api.context import caller
from service.config import Config
from service.live.breaker import Breaker
from service.refusals import TooMany

# Each request counts against one of these. An address can be a whole mobile network's, so those are wide.
LIMITS = {
    "play": "3000/minute",
    "tables": "120/minute",  # opening and joining, which bounds the guessing of invite codes
    "heavy": "120/minute",  # audits, exports and reviews
    "sign_up": "300/minute",
    "recovery": "30/minute",
}
REDIS_SECONDS = 0.1


class RateLimits:
    """While Redis is away nothing is counted, and only the requests that find it out wait for it."""

    def __init__(self, limiter: Limiter) -> None:
        self._strategy = limiter.limiter
        self._redis_away = Breaker(self._strategy.storage.check)

    def retry_after(self, name: str, who: str) -> int:
        """Counts a request; 0 if it is within the limit."""
        if self._redis_away.is_open():
            return 0
        try:
            if self._strategy.hit(_limit(LIMITS[name]), name, who):
                return 0
            reset = self._strategy.get_window_stats(_limit(LIMITS[name]), name, who).reset_time
        except self._strategy.storage.base_exceptions:
            self._redis_away.trip()
            return 0
        return max(1, math.ceil(reset - time.time()))


def install(app: Flask, config: Config) -> None:
    if config.rate_limits:
        app.config["RATELIMIT_STORAGE_OPTIONS"] = {
            "socket_timeout": REDIS_SECONDS,
            "socket_connect_timeout": REDIS_SECONDS,
            "retry": Retry(NoBackoff(), 0),
        }
        # No route is decorated: the extension would count a request before its player is known.
        limiter = Limiter(_address, app=app, storage_uri=config.redis_url.get_secret_value())
        app.extensions["rate_limits"] = RateLimits(limiter)


def count(name: str) -> None:
    limits: RateLimits | None = current_app.extensions.get("rate_limits")
    if limits and (seconds := limits.retry_after(name, caller().player_id or _address())):
        g.retry_after = seconds
        raise TooMany("rate_limited", "Too many requests: try again in {seconds} seconds", seconds=seconds)


@cache
def _limit(text: str) -> RateLimitItem:
    return parse(text)


def _address() -> str:
    """One IPv6 subscriber has a whole /64."""
    address = request.remote_addr or ""
    try:
        return str(ip_network(f"{address}/64", strict=False)) if "." not in address else address
    except ValueError:
        return address

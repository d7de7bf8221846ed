"""Refusals that are about who asks, or how often, rather than about the game."""

from domain.refusals import Refusal


class Unauthorized(Refusal):
    """No credential, or a bad one."""


class Forbidden(Refusal):
    """Known, but not allowed."""


class NotFound(Refusal):
    """There is no such thing, or the caller may not know that there is."""


class TooMany(Refusal):
    """Over a limit; worth trying again later."""


class Unavailable(Refusal):
    """The server cannot do it just now."""

"""The one kind of error that the command line shows without a traceback."""


class Failure(Exception):
    """A plain message for the person at the terminal: what went wrong, and what to do about it."""

"""Why a match cannot go on."""


class ArenaFailure(Exception):
    """A plain message for whoever started the match."""

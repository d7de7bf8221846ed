"""Codes that people say and type: Crockford's base 32, which has no look-alike letters."""

import secrets
import unicodedata

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

_LOOK_ALIKES = str.maketrans("OIL", "011")


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def as_issued(typed: str) -> str:
    """Forgives case, spaces, dashes, invisible direction marks and the digits of any script."""
    kept = (str(unicodedata.decimal(char, char)) for char in typed if char.isalnum())
    return "".join(kept).upper().translate(_LOOK_ALIKES)

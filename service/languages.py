"""English and Arabic. English templates are the keys of the gettext catalogue in `locale/`."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files

from babel.messages.pofile import read_po

LANGUAGES = ("en", "ar")


@cache
def translator(language: str) -> Callable[[str], str]:
    if language == "en":
        return str
    with (files("service") / "locale" / f"{language}.po").open("rb") as catalogue:
        texts = {message.id: str(message.string or "") for message in read_po(catalogue)}
    return lambda template: texts.get(template) or template

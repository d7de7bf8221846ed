"""Sentences for people, kept as template and values until the reader's language is known."""

from collections.abc import Callable


class Phrase:
    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str] = str) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Phrase) else value
            for name, value in self.values.items()
        }
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.render()


TRUMP_NAMES = {
    "C": Phrase("clubs"),
    "D": Phrase("diamonds"),
    "H": Phrase("hearts"),
    "S": Phrase("spades"),
    "NT": Phrase("no trumps"),
}

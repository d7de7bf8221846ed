import ast
from importlib import import_module
from pathlib import Path
from string import Formatter

from babel.messages.pofile import read_po

from domain.refusals import Refusal
from tests.client import seat_everyone

ROOT = Path(__file__).parents[2]
ARABIC = {"Accept-Language": "ar-EG, en;q=0.5"}


def templates():
    """The text of every Phrase and of every kind of Refusal, as written in the source."""
    import_module("service.api.app")
    place = {"Phrase": 0, "__init__": 1} | dict.fromkeys(kinds(Refusal), 1)
    for path in sorted([*ROOT.glob("domain/**/*.py"), *ROOT.glob("service/**/*.py")]):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call):
                index = place.get(getattr(call.func, "id", None) or getattr(call.func, "attr", None), 99)
                if index < len(call.args) and isinstance(call.args[index], ast.Constant):
                    yield call.args[index].value


def kinds(base):
    return [base.__name__, *(name for kind in base.__subclasses__() for name in kinds(kind))]


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_the_catalogue_has_every_sentence_and_no_other():
    with (ROOT / "service" / "locale" / "ar.po").open("rb") as file:
        arabic = {message.id: message.string for message in read_po(file) if message.id}
    assert set(arabic) == set(templates())
    for english, translated in arabic.items():
        assert translated and blanks(translated) == blanks(english), english


def test_a_refusal_comes_in_the_readers_language_with_the_same_code(server):
    player = server.player()
    arabic = player.post("/v1/games", {"rules": {"rounds": 7}}, headers=ARABIC)
    assert arabic.refusal == (422, "invalid_field")
    assert arabic.json["detail"] == "rules.rounds: يجب أن يكون واحدًا من 18, 12, 6"
    assert arabic.headers["Content-Language"] == "ar" and "Accept-Language" in arabic.headers["Vary"]
    french = player.post("/v1/games", {"rules": {"rounds": 7}}, headers={"Accept-Language": "fr"})
    assert french.json["detail"] == "rules.rounds must be one of 18, 12, 6"


def test_scores_and_the_audit_are_wholly_in_arabic(server):
    player = server.player()
    game = seat_everyone([player])
    server.play(game, until=lambda state: state.scores)
    seats = player.get(f"{game}/scores", headers=ARABIC).ok()["rounds"][0]["seats"]
    checks = player.get(f"{game}/audit", headers=ARABIC).ok()["checks"]
    for explained in [*(line for seat in seats for line in seat["lines"]), *checks]:
        assert not any(char.isascii() and char.isalpha() for char in explained["text"]), explained

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("language", ["en", "ar"])
def test_an_account_keeps_its_house_rules_moves_to_another_browser_and_is_deleted(visit, language):
    phone = visit(language).open("new")
    phone.field("yourName").fill("Laila")
    phone.field("dashCall.own").check()
    for box, points in zip(phone.find("[type=number]").all(), [40, -20, -1, 30, -10, -2], strict=True):
        box.fill(str(points))
    phone.check_screen()
    phone.press("openTable")
    game = phone.game
    rules = phone.client.view(game)["rules"]
    assert rules["dash_call_points"]["over"] == {"made": 30, "missed": -10, "per_trick": -2}
    phone.open().press("playBots")
    assert phone.client.view(phone.game)["rules"] == rules

    phone.open("leaders").sees("nobodyRated")
    phone.check_screen()
    phone.open("account").press("makeRecoveryCode")
    code = (box := phone.find("dialog [readonly]")).input_value()
    assert box.evaluate("box => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight")
    phone.check_screen()

    laptop = visit(language, desktop=True).open("account")
    laptop.field("recoveryCode").fill(code)
    laptop.press("signIn")
    expect(laptop.find(".listing a")).to_have_count(2)
    laptop.check_screen()
    laptop.open("account").press("deleteAccount")
    laptop.press("deleteForGood")
    laptop.sees("tagline")
    assert phone.client.get("/v1/players/me").status == 401


@pytest.mark.parametrize("screen", ["", "account"])
def test_the_name_shown_is_the_one_that_the_server_has(visit, server, screen):
    expect(visit(player=server.player("Mona")).open(screen).field("yourName")).to_have_value("Mona")

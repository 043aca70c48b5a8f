"""The set-up sheet, and what the table then makes of its options."""

from playwright.sync_api import expect

from paizhuo.engine import load_game
from tests.browser.flows import play, until_turn
from tests.browser.people import Person, choose, click, go
from tests.support.play import GAMES
from tests.support.server import ROOT


def test_set_up_offers_every_option_of_each_game(server, visitor):
    page = visitor(server.url)
    for game in GAMES:
        click(page, f"custom-{game}")
        for name, values in load_game(game).options.items():
            radios = page.get_by_test_id(f"option-{name}").get_by_role("radio")
            expect(radios).to_have_count(len(values))
        page.keyboard.press("Escape")


def test_the_collection_leads_to_a_game_that_can_add_to_it(server, visitor):
    page = Person(server, "Ada").visit(visitor)
    click(page, "custom-qianqiuxi")
    choose(page, "option-rares", "none")
    click(page, "create")
    until_turn([page])
    go(page, "collection/qianqiuxi")
    click(page, "collect")
    expect(page.get_by_test_id("option-rares").locator(":checked")).to_have_value("picks")
    expect(page.get_by_test_id("no-reward")).to_have_count(0)
    click(page, "action-sync")
    expect(page.get_by_test_id("no-reward")).to_be_visible()


def test_many_values_are_chosen_from_a_list(own_server, visitor):
    ada = Person(own_server("--packs", str(ROOT / "docs/packs")), "Ada")
    page = ada.visit(visitor)
    click(page, "friends-qianqiuxi")
    [chosen] = page.get_by_test_id("option-packs").get_by_role("combobox").select_option(index=4)
    click(page, "create")
    expect(page.get_by_test_id("room")).to_be_visible()
    assert ada.get("me/tables")[0]["options"]["packs"] == chosen


def test_a_simple_table_has_its_own_rules(server, visitor):
    page = Person(server, "Ada").visit(visitor)
    click(page, "custom-doudizhu")
    choose(page, "option-preset", "simple")
    click(page, "create", "rules")
    rules = page.get_by_role("dialog")
    expect(rules.locator("h3").first).to_have_text("The simple variant")
    expect(rules).not_to_contain_text("Rocket")


def test_doubles_are_shown_and_add_up_to_the_scores(server, visitor):
    page = Person(server, "Ada").visit(visitor)
    click(page, "custom-doudizhu")
    choose(page, "option-doubling", "true")
    click(page, "create")
    play([page], "doudizhu")  # which always doubles
    expect(page.get_by_test_id("doubles")).to_be_visible()
    scores = [int(text.lstrip("−")) for text in page.get_by_test_id("score").all_inner_texts()]
    shares = page.get_by_test_id("shares").locator("b").all_inner_texts()
    assert sorted(int(text.split()[1]) for text in shares) == sorted(scores)[:2]

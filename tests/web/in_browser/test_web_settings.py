"""Each view keeps its own game, and a change of settings never loses one."""

import pytest
from playwright.sync_api import expect

FOUR_BOARDS = "boards=4&by=entropy&clues=crane=..y..,.....,yyGyy,....G"
SPANISH = "camino\ncamisa\nlibro\nperro\ngatos\nmundo\nsaltar\n"


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00"])
def test_a_bad_file_changes_nothing(player, on_small, content):
    page = player.open(f"play?seed=3&length=5&guesses=crane+might&{on_small}")
    state, rows = player.state, player.rows()
    player.drop("words.xlsx", content)
    expect(page.locator(".banner.trouble")).to_contain_text("words.xlsx was not used")
    assert (player.state, player.rows()) == (state, rows)


def test_a_file_is_read_at_the_length_in_play(player, upload):
    player.open(f"assist?length=6&clues=camino=.y....&list=file&file={upload('planet')}")
    player.drop_words("es.txt", SPANISH.encode())
    assert (player.rows(), player.state["length"]) == (["CAMINO=.y...."], "6")
    player.choose("Letters", "5")
    assert player.rows() == []
    player.choose("Letters", "6")
    assert player.rows() == ["CAMINO=.y...."]


def test_settings_belong_to_one_view(player, on_small):
    page = player.open(f"assist?{FOUR_BOARDS}&{on_small}")
    assist = player.state
    player.open(f"play?seed=3&guesses=crane&{on_small}")
    play = player.state
    player.open(f"explore?{on_small}")
    player.choose("Strategy", "Best worst case")
    player.choose("Game", "Mini Nerdle")
    player.visit("Review")
    player.choose("Mode", "Hard")
    player.choose("Words", "Original answers")
    player.visit("Play")
    assert player.state == play
    player.choose("Game", "2 boards")
    player.reload()
    player.visit("Assist")
    assert player.state == assist
    expect(page.locator(".board")).to_have_count(4)


def test_what_a_change_clears_is_offered_back(player, on_small):
    page = player.open(f"assist?{FOUR_BOARDS}&{on_small}")
    state = player.state
    page.get_by_label("Game", exact=True).press("ArrowDown")
    expect(page.locator(".banner")).to_contain_text("Cleared 1 row")
    page.keyboard.press("ArrowUp")
    player.settle()
    assert player.state == state
    player.choose("Game", "Mini Nerdle")
    player.click("Bring it back")
    assert player.state == state


def test_play_says_when_the_secret_changes_and_only_then(player, on_small):
    page = player.open(f"play?seed=3&guesses=crane&{on_small}")
    rows = player.rows()
    player.choose("Mode", "Hard")
    assert (player.state["seed"], player.rows()) == ("3", rows)
    expect(page.locator(".banner")).to_have_count(0)
    player.choose("Game", "2 boards")
    expect(page.locator(".banner")).to_contain_text("start a new game")
    assert player.rows() == []
    player.choose("Game", "One board")
    assert (player.state["seed"], player.rows()) == ("3", rows)
    player.click("New game")
    player.click("Bring it back")
    assert player.rows() == rows


def test_a_starred_share_text_is_hard_for_its_own_game(player, on_small):
    page = player.open(f"assist?{on_small}")
    player.paste("Wordle 1,234 2/6*\n\n⬛🟨⬛🟨⬛\n🟩🟩🟩🟩🟩")
    expect(page.locator(".lists")).to_contain_text("hard mode")
    player.click("Start over")
    expect(page.locator(".lists")).not_to_contain_text("hard mode")

"""Games whose tiles are not single letters, and boards read from screenshots."""

import re
from importlib import import_module
from pathlib import Path

import pytest
from playwright.sync_api import expect
from web_player import Player

import tilewise

CLUES = [tilewise.Clue(guess, tilewise.score(guess, "pilot")) for guess in ("crane", "pilot")]


@pytest.mark.parametrize(
    ("name", "words", "guess", "secret"),
    [("Mini Nerdle", "mini-nerdle", "4*7=28", "12-8=4"), ("Primel", "primel", "12347", "10243")],
)
def test_games_of_digits(player, name, words, guess, secret):
    marks = tilewise.score(guess, secret, tiles="0123456789+-*/=")
    page = player.open("assist?game=mini-nerdle&by=entropy")
    player.choose("Game", name)
    page.locator(".key", has_text=guess[0]).click()
    player.type(f"{guess[1:]}{marks}")
    assert player.rows() == [f"{guess}={marks}"]
    left = tilewise.Game(words=words).after(f"{guess}={marks}").candidates
    assert player.candidates() == list(left[:48])
    player.type("1")  # A digit is a tile here, and colours nothing.
    assert player.rows() == [f"{guess}={marks}"]


def test_nerdle_takes_a_rearranged_sum_as_the_win(player):
    game = tilewise.Game(words="nerdle")
    secrets = ((seed, tilewise.Match(game, seed=seed).secrets[0]) for seed in range(99))
    seed, secret = next(each for each in secrets if re.fullmatch(r"\d\d\+\d\d=\d\d", each[1]))
    assert secret[:2] != secret[3:5]
    page = player.open(f"play?game=nerdle&seed={seed}")
    player.type(f"{secret[3:5]}+{secret[:2]}{secret[5:]}\n")
    expect(page.locator(".result")).to_contain_text("Solved in 1 guess")


@pytest.mark.parametrize(
    ("option", "word", "tiles"),
    [
        ("language=nl", "radijs", "R A D IJ S"),
        ("tiles=ll", "llyfr", "LL Y F R"),
        ("language=ko", "사람", "ㅅ ㅏ ㄹ ㅏ ㅁ"),
        ("language=he", "שלום", "ש ל ו ם"),
        ("language=ru", "полет", "П О Л Е Т"),
    ],
)
def test_a_word_is_typed_and_drawn_by_its_tiles(player, upload, option, word, tiles):
    page = player.open(f"play?seed=1&list=file&file={upload(word)}&{option}")
    page.get_by_label("Your guess").fill(word)
    expect(page.locator(".current .tile")).to_have_text(tiles.split())
    player.type("\n")
    first, second, *_ = (tile.bounding_box()["x"] for tile in page.locator(".revealed .tile").all())
    expect(page.locator(".revealed [data-mark=green]")).to_have_text(tiles.split())
    assert (first > second) == (option == "language=he")


def test_a_file_that_needs_its_tiles_named_asks_for_them(player, on_small):
    page = player.open(f"assist?{on_small}")
    player.drop("sums.txt", b"1+2=3\n2+2=4\n")
    page.locator(".banner").get_by_label("Tiles").fill("1234+=")
    player.type("\n")
    assert player.candidates() == ["1+2=3", "2+2=4"]


@pytest.fixture
def screenshot(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "pictures")
    boards = import_module("drawn_boards")
    if not (fonts := boards.installed_fonts()):
        pytest.skip("needs a font to draw a board with")
    return lambda **options: boards.saved(boards.draw(CLUES, fonts[0], **options), "PNG")


@pytest.mark.parametrize("how", ["drop", "paste", "pick"])
def test_a_screenshot_fills_the_board(player, screenshot, how):
    page = player.open("assist?by=entropy")
    if how == "pick":
        file = {"name": "board.png", "mimeType": "image/png", "buffer": screenshot()}
        page.get_by_label("Screenshot").set_input_files(file)
        player.settle()
    else:
        player.drop("board.png", screenshot(), how)
    assert player.rows() == [f"{guess.upper()}={marks}" for guess, marks in CLUES]


def test_a_hidden_tile_is_ringed_and_a_broken_picture_costs_nothing(player, screenshot):
    page = player.open("assist?by=entropy")
    player.drop("board.png", screenshot(toast=(1.5, 0.5)))
    expect(page.locator(".suspect").first).to_be_visible()
    rows = player.rows()
    player.click("Looks right")
    expect(page.locator(".suspect")).to_have_count(0)
    player.drop("broken.png", b"no picture")
    expect(page.locator(".banner.trouble")).to_be_visible()
    assert player.rows() == rows


def test_the_browsers_language_is_offered_once_and_then_played_everywhere(browser, page_address):
    player = Player(browser, page_address)
    player.page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['fr-CH']})")
    page = player.open("assist")
    player.click("Français")
    player.type("elite ggg.g")
    expect(page.locator(".chip", has_text="élire")).to_be_visible()
    player.choose("Letters", "7")
    expect(page.locator(".lists")).to_have_text("Français · 7 letters")
    player.visit("Play")
    expect(page.locator(".lists")).to_have_text("Français · 5 letters")
    player.choose("Language", "English")
    expect(page.get_by_role("button", name="Français")).to_have_count(0)
    page.close()


def test_a_refused_word_makes_way_for_the_next_best(player, on_small):
    page = player.open(f"assist?clues=raise=..y..&{on_small}")
    best = player.suggestions()[0]
    player.click(f"Refused by my game: {best}")
    assert best not in player.suggestions() + player.candidates()
    second = player.suggestions()[0]
    page.locator(".best").click()
    player.click(f"Refused by my game: {second}")
    assert (player.state["clues"], player.state["refused"]) == ("raise=..y..", f"{best} {second}")
    player.unfold_settings()
    player.click(f"Allow {best.upper()}, {second.upper()} again")
    assert player.suggestions()[0] == best


def test_given_letters_hold_for_one_game(player, on_small):
    page = player.open(f"assist?{on_small}")
    player.unfold_settings()
    page.get_by_label("Given letters").fill("m")
    player.type("\n")
    player.choose("Mode", "Hard")
    assert sorted(player.candidates()) == ["match", "might", "mount"]
    page.get_by_label("Your guess").fill("match")
    page.get_by_label("Your guess").press("Enter")
    assert player.rows() == ["MATCH=G...."]
    player.click("Start over")
    assert "like" not in player.state

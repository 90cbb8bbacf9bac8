"""The page says only what is so."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import tilewise

QUICK = "assist?by=entropy"


def test_a_win_that_contradicts_its_clues_gets_the_fix(player):
    page = player.open(f"{QUICK}&clues=salet=Gy...+cramp=..y..+snafu=GGGGG")
    expect(page.get_by_text("Solved in")).to_have_count(0)
    page.locator(".fix", has_text="Make tile 3 (A) green in row 2").click()
    expect(page.get_by_text("Solved in 3 guesses")).to_be_visible()


@pytest.mark.parametrize("rest", ["clues=raise=..y..", "boards=2&clues=raise=..y..,.G..."])
def test_a_row_that_waits_for_its_colours_blames_no_other(player, on_small, rest):
    page = player.open(f"assist?{rest}+count={'?,?' if ',' in rest else '?'}&{on_small}")
    expect(page.get_by_text("Colours?")).to_be_visible()
    expect(page.locator(".suspect")).to_have_count(0)
    player.type("\n")
    expect(page.get_by_text("Check the colours")).to_be_visible()


def test_a_slip_that_leaves_only_obscure_words_is_asked_about(player):
    page = player.open(f"{QUICK}&clues=salet=Gy...+cramp=..G.y+snaky=GGG..")
    expect(page.locator(".fix", has_text="Make tile 5 (P) grey in row 2")).to_be_visible()


def test_a_warning_stays_with_its_row(player, on_small):
    page = player.open(f"assist?mode=hard&clues=raixe=..y..+count=....G+might=.GGGG&{on_small}")
    for warning in ("Row 1: RAIXE is not in", "Row 2: COUNT"):
        expect(page.locator(".message")).to_contain_text(warning)


def test_absurdles_marks_follow_every_change(player, on_small, small_words):
    def adversary(*words):
        match = tilewise.Match(tilewise.Game(words=small_words, absurd=True))
        return [f"{word.upper()}={match.guess(word).marks}" for word in words]

    page = player.open(f"assist?absurd=1&by=worst&{on_small}")
    player.paste("eerie")
    player.click("Edit row 1")
    player.type("might\n")
    assert player.rows() == adversary("might")
    word = player.suggestions()[0]
    page.locator(".suggestions .word").first.dblclick()
    player.settle()
    assert player.rows() == adversary("might", word)
    player.click("Remove row 1")
    assert player.rows() == adversary(word)


def test_explore_explains_its_mean_and_remembers_the_way_back(player, upload, wire):
    content = b"batch 900\ncatch 1\nhatch 1\nlatch 1\nmatch 1\npatch 1"
    page = player.open(f"explore?list=file&file={upload(content)}")
    report = tilewise.simulate(tilewise.Game(words=content))
    expect(page.locator(".spread")).to_contain_text(f"their mean is {report.mean:.3f}")
    expect(page.locator(".spread")).to_contain_text(f"gives the {report.weighted_mean:.3f}")
    for link in (".branches a", ".branches a", ".trail a >> nth=1", ".trail a"):
        page.locator(link).first.click()
        player.settle()
        assert "guess" not in player.state
    assert [question["seconds"] for question in wire.asked("explore")].count(0) == 3


def test_a_lost_game_cannot_be_rewound_and_shared(player, on_small, small_words):
    game = tilewise.Game(words=small_words)
    (secret,) = tilewise.Match(game, seed=3).secrets
    misses = [word for word in game.candidates if word != secret][:6]
    page = player.open(f"play?seed=3&guesses={'+'.join(misses[:5])}&{on_small}")
    player.visit("Review")
    player.visit("Play")
    player.type(f"{misses[5]}\n")
    player.back()
    player.back()
    expect(page.locator(".result")).to_contain_text("Out of guesses")
    player.open(f"play?seed=3&guesses={'+'.join(misses[:5])}&{on_small}")
    player.type(f"{secret}\n")
    expect(page.locator(".result")).to_contain_text("played this game before")
    expect(page.locator(".share")).to_have_count(0)


def test_a_challenge_holds_the_secret_and_no_guess(player, on_small):
    page = player.open(f"play?seed=3&guesses=crane&{on_small}")
    rows = player.rows()
    player.click("Challenge a friend")
    address = page.evaluate("navigator.clipboard.readText()")
    assert address.startswith(player.address)
    player.open(urlsplit(address).fragment)
    assert player.rows() == []
    player.type("crane\n")
    assert player.rows() == rows


def test_addresses_survive_chat_programs(player, on_small):
    page = player.open(f"assist?{on_small}")
    player.type("raise..y..")
    assert page.url.endswith("clues=raise=xxyxx")
    player.open(f"assist?{on_small}&clues=eerie=...y.+raise=..y")  # As released, cut short.
    assert player.rows() == ["EERIE=...y.", "RAISE=..y.."]
    expect(page.locator(".banner")).to_contain_text("cut short")
    player.open(f"assist?{on_small}&clues=eerie=...y.+rai")
    assert player.rows() == ["EERIE=...y."]
    player.open("assist?game=mini-nerdle")
    player.type("4*7=28\n")
    assert page.url.endswith("clues=4%2A7=28=xxxyxx")  # An equals sign starts yellow.


def test_a_play_link_that_was_cut_short_keeps_its_whole_guesses(player, on_small):
    page = player.open(f"play?{on_small}&seed=7&guesses=eerie+sla")
    expect(page.locator(".banner")).to_contain_text("cut short")
    assert [row[:5] for row in player.rows()] == ["EERIE"]


def test_suggestions_that_look_unsorted_say_why(player):
    page = player.open("assist?puzzle=2026-12-25&clues=raise=.y.y.")
    figures = page.locator(".suggestions td:first-of-type").all_inner_texts()
    assert figures != sorted(figures)
    expect(page.locator(".suggestions")).to_contain_text("counts the risk of losing")

import pytest
from playwright.sync_api import expect

import tilewise

SHAPE = """(tile) => {
    const [own, after] = [getComputedStyle(tile), getComputedStyle(tile, "::after")];
    return `${own.borderRadius} ${after.content}`;
}"""
CUT_SHORT = """(parts) => parts.map(
    (part) => part.offsetHeight > 0 && part.offsetWidth > part.parentNode.offsetWidth
)"""
SERIOUS = """async (rules) => (await axe.run({ resultTypes: ["violations"], ...rules })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
# The rules that the palette or the width can break are checked on every screen, the rest once.
VISUAL = {"runOnly": ["color-contrast", "scrollable-region-focusable", "target-size"]}
SCREENS = [
    (1280, "light", "no-preference", {}),
    (360, "dark", "no-preference", VISUAL),
    (320, "light", "more", VISUAL),
]


@pytest.fixture
def game(small_words):
    return tilewise.Game(words=small_words)


def test_play_with_a_refusal_a_hint_a_reload_and_a_share_grid(player, on_small, game):
    match = tilewise.Match(game, seed=3)
    page = player.open(f"play?seed=3&{on_small}")
    player.type("zzzzz\n")
    expect(page.locator(".complaint")).to_have_text("ZZZZZ is not in the word list.")
    for _ in range(5):
        page.keyboard.press("Backspace")
    player.type("eerie\n")
    expect(page.get_by_text("Guess 2 of 6")).to_be_visible()
    player.reload()
    assert player.rows() == [f"EERIE={match.guess('eerie').marks}"]
    player.click("Hint")
    while not page.locator(".message .word").count():
        player.click("Another hint")
    expect(page.locator(".message .word")).to_have_text(match.hint().word.upper())
    player.type(f"{match.secrets[0]}\n")
    match.guess(match.secrets[0])
    player.click("Copy result")
    assert page.evaluate("navigator.clipboard.readText()") == match.share()
    page.locator(".result").get_by_role("link", name="Review").click()
    expect(page.locator(".turn")).to_have_count(2)


def test_guesses_typed_in_one_burst_are_all_played_and_a_loss_tells(player, on_small, game):
    (secret,) = tilewise.Match(game, seed=3).secrets
    page = player.open(f"play?seed=3&{on_small}")
    page.keyboard.type("".join([f"{word}\n" for word in game.candidates if word != secret][:6]))
    expect(page.locator(".result")).to_contain_text(secret.upper())
    player.click("New game")
    assert player.rows() == []


def test_play_on_several_boards(player, on_small, small_words):
    first, second = tilewise.Match(tilewise.Game(words=small_words, boards=2), seed=1).secrets
    page = player.open(f"play?seed=1&boards=2&{on_small}")
    player.type(f"{first}\n{second}\n")
    expect(page.get_by_role("heading", name="Solved in 2 guesses")).to_be_visible()
    assert [len(player.rows(board)) for board in (0, 1)] == [1, 2]


def test_play_absurdle(player):
    page = player.open("play")
    player.choose("Game", "Absurdle")
    player.type("agile\nsnort\ndumpy\nchuck\n")
    expect(page.get_by_role("heading", name="Solved in 4 guesses")).to_be_visible()


def test_explore(player, on_small, game):
    report = tilewise.simulate(game, opener="crane")
    page = player.open(f"explore?{on_small}")
    player.type("crane\n")
    expect(page.locator(".stats")).to_contain_text(f"{report.weighted_mean:.3f}")
    expect(page.locator(".histogram li")).to_have_count(report.worst)
    marks, words = next(iter(game.split("crane").items()))
    page.locator(".branches a").first.click()
    player.settle()
    assert player.state["clues"] == f"crane={marks}"
    expect(page.locator(".stats dd").first).to_have_text(str(len(words)))
    page.locator(".trail a").click()
    expect(page.locator(".stats dd").first).to_have_text("30")


def test_each_view_keeps_its_place(player, on_small):
    player.open(f"assist?clues=eerie=.....&{on_small}")
    player.click("Play", "link")
    player.click("Assist", "link")
    assert player.rows() == ["EERIE=....."]


def test_marks_differ_in_shape_and_the_palette_is_remembered(player, on_small):
    player.open(f"assist?clues=eerie=..y.G&{on_small}")
    assert len({player.tile(0, place).evaluate(SHAPE) for place in (0, 2, 4)}) == 3
    player.click("High contrast")
    player.reload()
    expect(player.tile(0, 4)).to_have_css("background-color", "rgb(245, 121, 58)")
    player.click("High contrast")


@pytest.mark.parametrize(
    "pair",
    [
        "absurd=0",
        "boards=two",
        "by=luck",
        "length=x",
        "list=mine",
        "list=file",
        "seed=-1",
        "mode=bogus",
    ],
)
def test_a_senseless_value_in_the_address_is_named(player, pair):
    page = player.open(f"review?{pair}")
    expect(page.get_by_role("alert")).to_contain_text(pair)
    player.click("Leave it out")
    assert player.state == {"puzzle": "any"}


def test_settings_that_the_server_refuses_can_be_reset(player):
    page = player.open("review?list=original&length=6")
    expect(page.get_by_role("alert")).to_be_visible()
    player.click("Reset the settings")
    assert player.state == {"puzzle": "any"}


def test_clues_in_the_address_are_read_in_any_notation_or_left_out(player, on_small):
    player.open(f"assist?clues=CRANE=ggggg,xxxxx+might=,02222&boards=2&{on_small}")
    assert (player.rows(0), player.rows(1)) == (["CRANE=GGGGG"], ["CRANE=.....", "MIGHT=.GGGG"])
    page = player.open(f"explore?clues=Might=bgggg&{on_small}")
    expect(page.locator(".trail [data-mark=green]")).to_have_count(4)
    for clue in ("rai=..y..", "raise=..y.G,.....", "raise=..y.G=x"):
        player.open(f"assist?clues={clue}+might=.GGGG&{on_small}")
        expect(page.locator(".banner")).to_contain_text("Left out 1 row")
        assert player.rows() == ["MIGHT=.GGGG"]


def test_long_words_stay_legible_on_a_phone(player, upload):
    file = upload("\n".join("information"[turn:] + "information"[:turn] for turn in range(11)))
    player.use_screen(360)
    for view in ("play", "assist"):
        page = player.open(f"{view}?boards=2&list=file&file={file}")
        assert page.locator(".board .tile").first.bounding_box()["width"] >= 24
    assert set(page.locator(".cell > *").evaluate_all(CUT_SHORT)) == {False}


def test_every_view_fits_and_has_no_serious_finding(player, axe, on_small, game):
    page = player.page
    page.evaluate(axe)
    states = [
        "assist?clues=raise=..y..",
        "assist?clues=raise=..y..+night=.GGGy",
        "assist?clues=raise=..y..,.G...&boards=2",
        "review?guesses=eerie+crane+batch+watch",
        "assist?clues=raise=..y..+blimp&doubts=0.1",
        "play?seed=3&guesses=crane+might",
        f"play?seed=4&guesses={tilewise.Match(game, seed=4).secrets[0]}",
        "explore?guess=crane",
    ]
    for width, theme, contrast, rules in SCREENS:
        player.use_screen(width, theme, contrast)
        palette = f"[data-theme={theme}]" + ("[data-contrast]" if contrast == "more" else "")
        page.wait_for_selector(palette)
        for state in states:
            player.open(f"{state}&{on_small}")
            assert page.evaluate(SERIOUS, rules) == [], (width, state)
            assert page.evaluate("document.documentElement.scrollWidth") <= width, (width, state)
        player.unfold_settings()
        assert page.evaluate(SERIOUS, rules) == [], width
        player.click("Settings")
        player.click("Help")
        assert page.evaluate(SERIOUS, rules) == [], width
        player.click("Close")

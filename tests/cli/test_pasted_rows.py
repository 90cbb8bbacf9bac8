"""Typed and pasted rows read the same on the page, in `assist` and as arguments."""

import os
import subprocess
import sys

import pytest

from tilewise import Game, Match, TilewiseError
from tilewise._game.rows import MAX_TEXT, Pasted, read_rows
from tilewise._reading.pairing import Row, pair
from tilewise._reading.share import find_header
from tilewise._rules.share import format_share

HEADER = "Wordle 1,500 3/6"
GRID = "⬛🟨⬛🟨⬛\n⬛⬛🟩🟨⬛\n🟩🟩🟩🟩🟩"
SHARE = f"{HEADER}\n\n{GRID}"
WORDS = ("raise", "chant", "spawn")
MARKS = (".y.y.", "..Gy.", "GGGGG")
BARE = tuple(Row(None, marks) for marks in MARKS)
WHOLE = tuple(map(Row, WORDS, MARKS))


def swapped(**squares):
    old = {"grey": "⬛", "yellow": "🟨", "green": "🟩"}
    return SHARE.translate({ord(old[colour]): new for colour, new in squares.items()})


def beside(form):
    lines = (form.format(row, word.upper()) for row, word in zip(GRID.split(), WORDS, strict=True))
    return "\n".join([HEADER, "", *lines])


GRIDS = [
    GRID,
    f"{HEADER}\n⬛🟨⬛\noops, again:\n{SHARE}",
    f"{SHARE}\n#waffle700 2/5\n\n🟩🟩🟩🟩🟩\n🟩⭐🟩⬜🟩\n🟩🟩🟩🟩🟩",
    f"{SHARE}\n#Worldle #700 1/6 (100%)\n🟩🟩🟩🟩🟩🎉",
    f"Connections\nPuzzle #278\n🟨🟨🟨🟨\n🟩🟦🟩🟪\n🟩🟩🟩🟩\n\n{SHARE}",
    f"Strands #12\n💡🔵🟡🔵\n🔵💡🔵🔵\n{SHARE}\nStrands #13\n🔵🔵💡🔵",
    swapped(grey="🟦", yellow="🟡", green="🟥").replace(HEADER, "#SUTOM #412 3/6"),
    swapped(grey="🟦", yellow="🟡", green="🟥").replace(HEADER, ""),
    f"Phew!\n{SHARE}\n\nWordleBot\nSkill 80/99\nLuck 55/99",
    f"{GRID}\nWordleBot\nSkill 80/99",
    f"{SHARE}\nphew!",
    f"{SHARE}\nlucky",
    f"{SHARE}\n\nthat was close 😅 https://www.nytimes.com/games/wordle",
    f"{SHARE} 🎉",
    f"**{HEADER}**\n\n{GRID}",
    f"*{HEADER}*\n{GRID}",
    f"> __{HEADER}__\n> " + GRID.replace("\n", "\n> "),
    f"[01/03/2026, 09:30] Sam: {SHARE}",
    f"3/1/26, 9:30 AM - Sam: {SHARE}",
    swapped(grey=":black_large_square:", yellow=":yellow_square:", green=":green_square:"),
    swapped(grey="Black large square", yellow="Yellow square", green="Green square"),
    swapped(grey="❌"),
    swapped(yellow="🟦", green="🟧") + "\nand now for Sutom",
    swapped(grey="⬜\ufe0f", yellow="🟦", green="🟧"),
    swapped(grey="⚪", yellow="🟡", green="🟢"),
    swapped(yellow="🟪"),
    SHARE.replace("\n", ""),
    SHARE.replace("\n", " "),
    SHARE.replace("\n", "\r\n\r\n"),
    "\r\n".join(" ".join(row) for row in GRID.split()),
    f"lucky\n{SHARE}",
    f"Sarah  9:30 AM\n{SHARE}",
    f"lucky guess today {SHARE}".replace("\n", " "),
    "\n".join(f"[09:30] Sarah: {line}" for line in SHARE.split("\n")),
    f"{SHARE}\nnew record!\nu beat me\nquit while ahead\n:)",
    f"{SHARE}\nyesterday's wordle was 5/6",
    f"{SHARE}\nWordleBot: Skill 80/99, Luck 55/99",
    f"{SHARE}\nWordleBot\nSkill 80/99\nLuck 55/99".replace("\n", ""),
    f"{SHARE}\n🟩🟩🟩 yay",
    f"{SHARE} lucky",
    SHARE.replace("⬛\n", "⬛ tough start\n"),
    f"Wordle 1,500 **3/6**\n{GRID}",
    f"Sam:**{HEADER}**\n{GRID}",
    swapped(grey="🖤", yellow="💛", green="💚"),
    swapped(grey="◽\ufe0f", green="✅"),
    swapped(grey=":cross_mark:", yellow="(yellowsquare)", green=":green-square:"),
]
WITH_WORDS = [
    beside("{} >!{}!< 612"),
    beside("{} ||{}||"),
    beside("{1} {0}"),
    beside("{} {} (3 left)") + "\nWordleBot\nlucky",
    beside("{} >!{}!<").replace("\n", " "),
    f"{SHARE}\nlucky\nraise\nchant\nspawn",
    f"{SHARE}\nRAISE, CHANT, SPAWN",
    f"{SHARE}\n>!RAISE!< >!CHANT!< >!SPAWN!<",
    f"{SHARE}\n||raise → chant → spawn||",
    beside("{} 612 words >!{}!<"),
    beside("{} 612 words {}").lower(),
    beside("{} &gt;!{}!&lt;(612)"),
    beside("{} {}").replace("RAISE", "R A I S E"),
    SHARE + beside("{} >!{}!< (612)").replace(HEADER, "\nScoredle 3/6\n14,855"),
]
QUORDLE = """Daily Quordle 400
2️⃣3️⃣
1️⃣🟥
m-w.com/games/quordle
⬜🟨⬜⬜⬜ ⬜🟨⬜🟨⬜
🟩🟩🟩🟩🟩 ⬜⬜🟩🟨⬜
⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩

🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜
⬛⬛⬛⬛⬛ ⬜🟨⬜🟨⬜
⬛⬛⬛⬛⬛ ⬜🟨⬜⬜🟨"""


@pytest.fixture(scope="module")
def game():
    return Game()


@pytest.fixture
def options(write):
    write("words.txt", "raise chant spawn snaky lucky")
    return "--words words.txt"


@pytest.mark.parametrize("text", GRIDS + WITH_WORDS)
def test_share_text_reads_the_same_everywhere(cli, game, options, text):
    words = WORDS if text in GRIDS else ()
    pasted = read_rows(game, text)
    assert (pasted.rows, pasted.hard) == (BARE if words else WHOLE, False)

    out = cli(options, typed="\n".join([text, *words, ""])).out
    assert "Solved in 3 guesses" in out
    assert " r (A) i (S) e   .y.y." in out
    assert "hard mode" not in out

    turns = cli(f"review {options} --json", *words, "-", typed=text).json["turns"]
    assert tuple((turn["guess"], turn["marks"]) for turn in turns) == WHOLE


def test_a_remark_that_could_be_a_guess_is_named(cli, game, options):
    assert read_rows(game, f"{SHARE}\nlucky").ignored == ("lucky",)
    assert "Left out as no guess: lucky" in cli(options, typed=f"{SHARE}\nlucky\n").out


def test_a_pasted_remark_is_not_played_on_a_terminal(terminal, options):
    child = terminal(options, NO_COLOR="1")
    child.expect("guess 1> ")
    child.send(f"{SHARE}\nlucky\n")
    child.expect(r"lucky\r\n[^\n]*guess 1, which got \.y\.y\.> ")
    child.delaybeforesend = 0.3
    for word in WORDS:
        child.sendline(word)
    child.expect("Solved in 3 guesses")


def test_the_last_line_of_a_paste_is_a_remark_though_enter_comes_later(terminal, options):
    if not hasattr(pytest.importorskip("readline"), "set_pre_input_hook"):
        pytest.skip("needs GNU readline")
    child = terminal(options, NO_COLOR="1")
    child.expect("guess 1> ")
    child.send(f"{SHARE}\nlucky")
    child.expect(r"which got \.y\.y\.> lucky")
    child.delaybeforesend = 0.3
    for line in ("", *WORDS):
        child.sendline(line)
    child.expect("Left out as no guess: lucky")
    child.expect("Solved in 3 guesses")


@pytest.mark.parametrize("number", ["1,234", "1.234", "1 234", "1\u202f234", "#1234", "1,234 🎉"])
@pytest.mark.parametrize("star", ["", "*"])
def test_the_header_gives_the_mode_and_the_day(game, number, star):
    text = f"Wordle {number} 3/6{star}\n\n{GRID}\n"
    assert read_rows(game, text) == Pasted(BARE, hard=bool(star), puzzle=1234)


@pytest.mark.parametrize(
    "line", ["**{}***", "**{}\\***", "*{}**", "* {}*", "**Sam:** {}*", "_{}*_", "||{}*||"]
)
def test_the_star_is_found_within_markdown(line):
    assert find_header(line.format(HEADER)).hard


@pytest.mark.parametrize("line", ["Wordle (ES) #12 3/6", "Le Mot #12 3/6", "Tilewise 3/6"])
def test_other_games_numbers_name_no_day(line):
    assert find_header(line) == (3, True, False, None)


@pytest.mark.parametrize(
    "line", ["raise ..y.G", "raise //|/+", "raise=0/6", "wordle", "", "why 48/6+1=9", GRID]
)
def test_other_lines_are_no_headers(line):
    assert find_header(line) is None


def test_a_lost_game(game):
    assert read_rows(game, "Wordle 1 X/6\n" + "⬛🟨⬛⬛⬛\n" * 6).rows == (Row(None, ".y..."),) * 6


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER, "no rows"),
        (f"Wordle 1,234 4/6\n{GRID}", "counts 4 rows, but it has 3"),
        (f"Wordle 1,234 X/6\n{GRID}", "was lost"),
        (GRID[:-1], "row 3 of the share text has 4 squares"),
        (f"{GRID}\n{GRID}", "after the win in row 3"),
        (f"{SHARE}\n{SHARE.replace('500', '501')}", "more than one game"),
        (f"{SHARE}\n{SHARE.replace('⬛', '🟨', 1)}", "more than one game"),
        (SHARE.replace("⬛", "🟦", 1), "both 🟦 and 🟨"),
        (SHARE.replace("🟨", "🔺", 1), "🔺"),
        (SHARE.replace("⬛", "🔺", 1), "🔺"),
        (swapped(grey="🟥"), "large red square"),
        (QUORDLE, "side by side, but this game has 1"),
        ("Wordle 1 X/6\n" + "⬛🟨⬛🟨⬛\n" * 1001, "limit of 1,000 rows"),
        ("a" * (MAX_TEXT + 1), "100,000 is the most"),
    ],
    ids=range(14),
)
def test_damaged_share_text_is_refused(game, text, cause):
    with pytest.raises(TilewiseError, match=cause):
        read_rows(game, text)


def test_the_assistant_names_an_unknown_symbol(cli, options):
    assert "! 🔺" in cli(options, typed=SHARE.replace("🟨", "🔺", 1)).out


def test_rows_after_a_faulty_one_do_not_move_up(cli, options):
    out = cli(options, typed=SHARE.replace("🟨", "🔺", 1) + "\nraise\n").out
    assert "the rest of the grid is left out" in out
    assert out.endswith("marks for raise> \n")


def test_the_assistant_notices_a_missing_row(cli, options):
    assert "counts 4 rows, but it has 3" in cli(options, typed=f"Wordle 9 4/6\n{GRID}").out


def test_a_word_typed_before_the_paste_is_the_first_guess(cli, options):
    assert "Solved in 3" in cli(options, typed=f"raise\n{SHARE}\nchant\nspawn\n").out
    assert " r (A) i (S) e" in cli(options, typed=f"raise\n{SHARE}\n").out


def test_a_waiting_row_may_be_typed_again_with_its_word(cli, options):
    rows = [f"{word} {row}" for word, row in zip(WORDS, GRID.split(), strict=True)]
    assert "Solved in 3" in cli(options, typed="\n".join([SHARE, *rows])).out


def test_only_the_words_that_share_text_lacks_need_be_given(cli, options):
    text = beside("{} >!{}!<").replace(">!SPAWN!<", "")
    assert len(cli(f"review {options} --json spawn -", typed=text).json["turns"]) == 3


def test_marks_may_be_the_argument_after_their_guess(cli, options):
    assert cli(f"candidates {options} raise .y.y. chant ..Gy.").out == "snaky\nspawn\n"


def test_the_example_of_a_clue_is_in_the_games_own_tiles(cli):
    assert "as in 4*7=28=...y.G" in cli("candidates --words mini-nerdle 4*7=28").err


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("Daily", "Daily Sequence"),
        lambda text: text.partition("quordle\n")[2],
        lambda text: text.replace("\n", " "),
        lambda text: text.replace("\n", "\n\n"),
    ],
)
def test_several_boards_survive_a_chat(cli, options, change):
    text = change(QUORDLE)
    assert read_rows(Game(boards=4), text).rows == read_rows(Game(boards=4), QUORDLE).rows
    out = cli(f"{options} --boards 4 --by entropy", typed="\n".join([text, *WORDS])).out
    assert out.count("solved") >= 3
    assert "\n! " not in out


def test_a_lost_board_ends_at_the_limit():
    text = "Daily Dordle 4\n" + "⬛🟨⬛⬛⬛\n" * 2 + "⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩"
    rows = read_rows(Game(boards=2, limit=2), text).rows
    assert [row.marks for row in rows] == [".y...,.....", ".y...,GGGGG"]


def test_boards_in_pairs_side_by_side(cli):
    marks = [".y...,.y.y.,GGGGG,.....", "GGGGG,..Gy.,,.y.y.", ",GGGGG,,.y..y"]
    assert [row.marks for row in read_rows(Game(boards=4), QUORDLE).rows] == marks
    out = cli("--boards 4 --by entropy", typed="\n".join([QUORDLE, *WORDS])).out
    assert out.count("solved") >= 3
    assert " d  a  i  l  y" not in out
    boards = cli("candidates --boards 4 --json", *WORDS, QUORDLE).json["boards"]
    assert [board["solved"] for board in boards] == [True, True, True, False]


def test_spaces_may_part_the_boards(cli):
    rows = read_rows(Game(boards=2), "raise ..y.G GGGGG\ncould .....").rows
    assert rows == (Row("raise", "..y.G,GGGGG"), Row("could", ".....,"))
    assert cli("candidates --boards 2", "raise ..y.G .....").status == 0


@pytest.mark.parametrize("limit", [6, None])
@pytest.mark.parametrize("flag", [False, True])
def test_our_share_text_reads_back(game, limit, flag):
    text = format_share(MARKS, limit=limit, won=True, hard=flag, high_contrast=flag)
    assert read_rows(game, text) == Pasted(BARE, hard=flag)
    assert ("🟧" in text) == flag


def test_our_share_text_of_several_boards_reads_back():
    assert format_share(["GG,.y", ",y."], limit=2, won=False) == (
        "Tilewise X/2\n\n🟩🟩 ⬛🟨\n\u3000\u3000 🟨⬛"
    )
    match = Match(Game(boards=3), secrets=["chant", "raise", "spawn"])
    marks = [match.guess(word).marks for word in WORDS]
    assert [row.marks for row in read_rows(Game(boards=3), match.share()).rows] == marks


def test_digits_as_tiles_and_as_marks(cli):
    primel = Game(words="primel")
    assert read_rows(primel, "10211").rows == (Row("10211", None),)
    assert read_rows(primel, "10007=10211 10009=00000").rows[0] == Row("10007", "y.Gyy")
    assert "y.Gy." in cli("--words primel --by entropy", typed="12347\n10210\n").last_turn
    nerdle = Game(words="nerdle")
    for text in (
        "12+35=47=yG.GyGy.",
        "12+35=47 yG.GyGy.",
        "nerdlegame 7\n🟪🟩⬛🟩🟪🟩🟪⬛ 12+35=47",
    ):
        assert read_rows(nerdle, text).rows == (Row("12+35=47", "yG.GyGy."),)


def rows(text):
    return tuple(Row(*(part or None for part in row.split("="))) for row in text.split())


@pytest.mark.parametrize(
    ("board", "pieces", "result", "replaced"),
    [
        ("", "ab= =.y cd= =GG", "ab=.y cd=GG", False),
        ("", "=.y =GG ab= cd=", "ab=.y cd=GG", False),
        ("ab= cd=", "=.y", "ab=.y cd=", False),
        ("ab=.y cd= ef=", "=y. =yy", "ab=.y cd=y. ef=yy", False),
        ("ab=.y", "=.y =y. =GG", "ab=.y =y. =GG", False),
        ("ab=.y =y. =GG", "cd= ef=", "ab=.y cd=y. ef=GG", False),
        ("ab=.y", "cd= ef=", "ab=.y cd= ef=", False),
        ("ab=.y", "cd=y.", "ab=.y cd=y.", False),
        ("ab=.y cd=", "cd=y.", "ab=.y cd=y.", False),
        ("ab=.y", "ab=.y cd=GG", "ab=.y cd=GG", False),
        ("ab=.y", "=y.", "ab=y.", True),
        ("ab=.y", "=y. =GG", "=y. =GG", True),
        ("ab=.y", "cd=y. ef=GG", "cd=y. ef=GG", True),
        ("ab=GG", "cd=", "cd=", True),
        ("ab=.y cd=.y ef=.y", "gh=y.", "gh=y.", True),
    ],
)
def test_pieces_find_their_places_on_a_board(board, pieces, result, replaced):
    assert pair(rows(board), rows(pieces), limit=3) == (rows(result), replaced)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_windows_pipe_has_squares_too(options, encoding):
    command = [sys.executable, "-m", "tilewise", "candidates", *options.split(), *WORDS, "-"]
    windows = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command, input=SHARE.encode(encoding), env=windows, capture_output=True)
    assert done.stdout.split() == [b"spawn"]


@pytest.mark.parametrize(
    "guess",
    [
        "[raise]",
        "R A I S E",
        "r-a-i-s-e",
        "**RAISE**",
        "<guess>[raise]</guess>",
        r"$\boxed{raise}$",
        '"raise"',
    ],
)
def test_a_guess_as_language_models_write_it(cli, game, options, guess):
    assert Match(game, secrets=["spawn"]).guess(guess) == ("raise", ".y.y.")
    assert read_rows(game, guess).rows == (Row("raise", None),)
    assert cli(f"candidates {options}", f"{guess}=.y.y.").out == "snaky\nspawn\n"
    assert cli(f"review {options} --json", guess, "spawn").json["turns"][0]["guess"] == "raise"

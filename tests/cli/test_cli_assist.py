import re
from pathlib import Path

import pytest

from tilewise import Game

SNAKY_OR_SPAWN = "2 candidates\n  snaky spawn\n"


@pytest.fixture
def assist(cli):
    def call(*lines, options="-s"):
        result = cli(f"{options} --by entropy --top 2", typed="".join(f"{x}\n" for x in lines))
        assert result.status == 0
        return result

    return call


def test_a_turn_shows_the_board_the_alphabet_the_candidates_and_a_table(assist):
    turn = assist("raise .y.y.", "chant ..Gy.").last_turn
    assert " c  h [A](N) t   ..Gy.   2 left" in turn
    assert "[A](S) d  f  g  ·  j" in turn
    assert SNAKY_OR_SPAWN in turn
    assert "Other accepted words fit too: snafu" in turn
    assert "* snaky  50%" in turn


def test_the_default_table_has_expected_guesses_chance_and_risk(cli):
    out = cli("raise=.y.y. chant=..Gy.").out
    assert "guess expect win risk" in " ".join(out.split())
    assert "likely   snaky spawn" in out
    assert "unlikely " in out


@pytest.mark.parametrize(
    "lines",
    [
        ["raise=.y.y. chant=..Gy."],
        ["\ufeffRAISE\r", "bybyb\r", "", "chant", "b b g y b"],
        ["raise = 01010", "  chant\t⬛⬛🟩🟨⬛ "],
        [".y.y.", "raise", "chant ..Gy."],
        ["Wordle 1,234 X/6", "", "⬛🟨⬛🟨⬛", "⬛⬛🟩🟨⬛", "raise", "chant"],
        ["raise", "Wordle 1 234 X/6", "", "⬜🟦⬜🟦⬜", "⬜⬜🟧🟦⬜", "chant"],
        ["raise .y.y.", "chant Wordle 1.234 X/6", "⬛🟨⬛🟨⬛", "⬛⬛🟩🟨⬛"],
        ["Wordle 1,234 X/6", "⬛🟨⬛🟨⬛", "raise bybyb", "chant=⬛⬛🟩🟨⬛"],
        ["Wordle 1,234 X/6", "⬛🟨⬛🟨⬛", "raise", "chant ⬛⬛🟩🟨⬛"],
        ["raise", "Wordle 1,234 3/6", "⬛🟨⬛🟨⬛", "chant", "bbgyb"],
        ["raise .y.y.", "chant", ":black_large_square:" * 2 + "🟩🟨⬛"],
    ],
)
def test_ways_to_enter_two_rows(assist, lines):
    assert SNAKY_OR_SPAWN in assist(*lines).last_turn


def test_the_letter_notation(assist):
    turn = assist("raise .a.s.", "chant", "..An.", options="-s --notation letters").last_turn
    assert SNAKY_OR_SPAWN in turn
    assert "..An." in turn


def test_the_star_of_share_text_turns_hard_mode_on(assist):
    out = assist("Wordle 12 3/6*", "⬛🟨⬛🟨⬛", "raise", "why clout").out
    assert "clout is not allowed in hard mode" in out


@pytest.mark.parametrize(
    "typo",
    [
        ["chan ..Gy.", "chant ..Gy."],
        ["chant ..Gy", "..Gy."],
        ["chant", "bbgyz", "bbgyb"],
        ["chnat", "chant", "..Gy."],
        ["chant GGGGy", "..Gy."],
        ["speed ...y.", "undo", "chant ..Gy."],
        ["speed ...y.", "chant ..Gy."],
        ["chant GGGGG", "undo", "chant ..Gy."],
        ["chant ..G..", "fix 2 ..Gy."],
        ["chnat ..Gy.", "fix 2 chant"],
        ["clout .....", "fix 2", "chant ..Gy."],
        ["chant GGGGy", "fix 2 ..Gy."],
        ["new", "undo", "chant ..Gy."],
        [":nope", "fix 9", "fix x y", "why", "why x", "review", "=", ",", ":", "chant ..Gy."],
    ],
)
def test_a_typo_never_ends_the_game_or_loses_a_row(assist, typo):
    assert SNAKY_OR_SPAWN in assist("raise .y.y.", *typo).last_turn


def test_impossible_marks_are_named_and_asked_for_again(assist):
    result = assist("crane GGGGy")
    assert "No word can give clue 1, crane=GGGGy" in result.out
    assert result.out.rstrip().endswith("marks for crane>")


def test_a_contradiction_gets_corrections_and_fix_takes_the_first(assist):
    rows = ["raise .y.y.", "chant ..Gy.", "spank GGGy.", "spawn GGGG."]
    out = assist(*rows).last_turn
    assert "No accepted word fits" in out
    assert "row 4: spawn=GGGGG" in out
    assert "Solved in 4 guesses" in assist(*rows, "fix").last_turn


def test_an_earlier_row_can_be_fixed(assist):
    assert SNAKY_OR_SPAWN in assist("raise .y...", "chant ..Gy.", "fix 1 .y.y.").last_turn


def test_it_carries_on_when_the_short_list_runs_out(assist):
    rows = ["crane .y..y", "doser .GGGy"]
    assert "Carrying on with accepted words that do: roses, roset." in assist(*rows).last_turn
    assert "* roset" in assist(*rows, "roses GGGG.").last_turn
    assert "Solved in 3 guesses" in assist(*rows, "roses GGGGG").last_turn


def test_wide_counts_in_every_accepted_word(assist):
    assert "13 candidates" in assist("raise .y.y.", "chant ..Gy.", "wide").last_turn


def test_undo_reaches_the_clues_of_the_command_line(assist):
    options = "-s raise=.y.y. chant=..Gy."
    assert "43 candidates" in assist("undo", options=options).last_turn
    assert "nothing to undo" in assist("undo", "undo", "undo", options=options).last_turn


def test_list_names_every_candidate(assist):
    assert len(assist("raise .....", "list").last_turn.split("\n", 1)[1].split()) == 168 + 2


def test_why(assist):
    assert "crane is ruled out by raise=.y.y." in assist("raise .y.y.", "why crane").last_turn
    turn = assist("raise .y.y.", "chant ..Gy.", ":why spawn").last_turn
    assert "spawn can be the secret, with a chance of 50.0%" in turn
    assert "* spawn" in turn


def test_an_unlisted_guess_stands_with_a_note(assist):
    turn = assist("aeiou .....").last_turn
    assert "aeiou is not in the word list" in turn
    assert "nymph" in turn


def test_quit_stops_reading(assist):
    assert assist("quit", "raise .....").out.endswith("guess 1> quit\n")


def test_a_solved_game_can_be_reviewed(assist, family):
    turn = assist("climb y..y.", "match ggggg", "review", options=family).last_turn
    assert "You found match in 2 guesses" in turn


def test_a_command_that_could_be_a_guess_needs_its_colon(assist, write):
    write("four.txt", "list undo quit lost")
    options = "--words four.txt"
    assert "1 candidate\n  lost" in assist("list", "G.GG", options=options).last_turn
    assert "the command is :quit" in assist("quit", options=options).out
    assert "4 candidates" in assist("list G.GG", ":undo", options=options).last_turn
    write("three.txt", "why new cat")
    assert "cat can be the secret" in assist("why cat", options="--words three.txt").out
    assert "1 candidate\n  cat" in assist("why ...", options="--words three.txt").out


def test_following_a_tree(assist, family, write):
    write("tree.txt", "".join(f"climb,{letter}atch\n" for letter in "bchlm"))
    options = f"{family} --follow tree.txt"
    out = assist("y..y.", options=options).out
    assert out.index("The tree plays climb") < out.index("The tree plays match")
    assert "left the tree" in assist("batch .GGGG", options=options).last_turn


@pytest.mark.parametrize(
    "second",
    [["chant ,..Gy.,....."], ["chant ..Gy. ....."], ["chant", "..Gy.", "oops", "....."]],
)
def test_several_boards_stand_side_by_side(assist, second):
    turn = assist("raise GGGGG,.y.y.,.....", *second, options="-s --boards 3").last_turn
    assert "[R][A][I][S][E]    r (A) i (S) e     r  a  i  s  e" in turn
    assert "#2  snaky spawn" in turn


def test_undo_takes_every_board_back_solved_ones_too(assist):
    result = assist("raise GGGGG,.y.y.,.....,....G", "undo", options="-s --boards 4")
    assert "solved" in result.out
    assert "9,260 candidates in all" in result.last_turn


def test_absurdle_marks_need_not_be_typed(assist):
    assert "263 left" in assist("agile", "", options="--absurd").last_turn


@pytest.mark.parametrize("lines", [[], ["raise"], [".y.y."], ["raise .....", "fix 1"]])
def test_input_may_end_at_any_prompt(assist, lines):
    result = assist(*lines)
    assert (result.err, result.out[-3:]) == ("", "> \n")


def test_typed_text_cannot_drive_the_terminal(assist):
    assert "\x1b" not in assist("\x1b[2J", ":\x1b[31m", "why \x1b[1m").out


def test_wide_and_astral_letters_are_one_tile_each(assist, write):
    write("astral.txt", "𐑐𐑑𐑒𐑓𐑔 𐑐𐑒𐑑𐑕𐑔")
    assert "[𐑐](𐑑)(𐑒) 𐑓 [𐑔]" in assist("𐑐𐑑𐑒𐑓𐑔 Gyy.G", options="--words astral.txt").out
    write("wide.txt", "さくら すいか さかな")
    out = assist("さくら G..", options="--words wide.txt").out
    assert "1  [さ] く  ら   G..  1 left" in out
    assert "2   ·   ·   ·" in out


def test_capitals_follow_the_language(assist, write):
    write("words.txt", "iğne ırka")
    assert "[İ][Ğ]" in assist("İĞNE GGGG", options="--words words.txt --language tr").out


def test_a_tree_for_another_position_is_pointed_out(assist, write):
    write("tree.txt", "snaky\nsnaky,spawn\n")
    assert "finds only 2 of the 2,315 likely" in assist(options="-s --follow tree.txt").err
    assert not assist(options="-s --follow tree.txt raise=.y.y. chant=..Gy.").err


def test_unlikely_words_alone_are_not_set_apart(assist):
    turn = assist("crane .y..y", "doser .GGGy").last_turn
    assert "2 candidates, all unlikely\n  roses roset\n" in turn


def test_a_win_shows_what_mistyped_rows_should_have_been(assist):
    turn = assist("crane ..y..", "salty .GG.G", "moist GGGGG").last_turn
    assert "Against moist, row 1 would be crane ....." in turn
    assert "Against moist, row 2 would be salty y..y." in turn


def test_no_spoilers_names_no_word_until_the_last_hint(cli):
    rows = "raise .y.y.\nchant ..Gy.\n"
    out = cli("-s --no-spoilers", typed=rows + "hint\n" * 3).out
    assert "Hint 1 of 4: 2 likely words are left." in out
    assert "Hint 2 of 4: It is time to guess" in out
    assert not any(word in out for word in ("snaky", "spawn", "snafu", "salet", "2 left"))
    assert "Hint 4 of 4: Try s" in cli("-s --no-spoilers", typed=rows + "hint\n" * 4).out


@pytest.mark.parametrize("options", ["", "-s", "--puzzle 2026-12-29", "--hard", "--by worst"])
def test_no_command_gets_a_word_past_no_spoilers(cli, options):
    commands = "why dumpy\nlist\nwide\nhelp\nrefused\nreview\nfix\nhint\nhint\nhint\n"
    result = cli(f"--no-spoilers {options}", typed=f"crane=.....\nsloth=y.yy.\n{commands}")
    words = set(re.findall("[a-z]+", (result.out + result.err).lower()))
    assert "dumpy is ruled out" in result.out
    assert words.isdisjoint(Game().after("crane=.....", "sloth=y.yy.").candidates)


def test_a_used_word_is_called_that_and_raises_no_doubt(cli):
    out = cli("--puzzle 2026-12-29 taser=.yy.. plunk=..yy.").out
    assert re.search(r"1 used.*\n  used +snafu", out)
    assert "mistyped" not in out


def test_a_tile_is_not_questioned_if_the_word_left_is_likelier_than_a_slip(cli):
    rows = "salet=Gy... cramp=..G.y snaky=GGG.."
    for weight, asked in ((1, True), (9, False)):
        lines = [f"snaps {weight}", "snafu 2000", "salet 1", "cramp 1", "snaky 1"]
        Path("words.txt").write_text("\n".join(lines))
        assert ("mistyped" in cli(f"suggest --words words.txt {rows}").out) == asked


def test_no_spoilers_holds_when_nothing_fits(cli):
    out = cli("-s --no-spoilers", typed="crane .y..y\ndoser .GGGy\nundo\nundo\ncrane GGGGy\n").out
    assert "letter 5 grey" in out
    assert not any(word in out for word in ("roses", "crank"))


@pytest.mark.parametrize("command", ["assist", "suggest", "candidates"])
def test_an_excluded_word_can_come_again(cli, write, command):
    write("past.txt", "brown frown grown")
    result = cli(f"{command} --exclude past.txt adieu=..... story=..Gy. crown=.GGGG")
    assert result.status == 0
    assert "Only excluded words fit" in result.out + result.err
    assert "frown" in result.out


def test_a_slip_that_leaves_only_obscure_words_is_asked_about(cli):
    rows = "salet=Gy... cramp=..G.y snaky=GGG.."
    asked = "cramp=..G.. (letter 5 grey) leaves 5 words: snafu"
    assert asked in cli(f"suggest {rows}").out
    out = cli(rows, typed="fix\n").out
    assert "Was a tile mistyped?" in out
    assert asked in out


def test_tiles_of_two_letters_and_right_to_left(assist, write):
    write("nl.txt", "radijs rijden")
    assert "[R][A][D][IJ][S]" in "".join(
        assist("radijs GGGGG", options="--words nl.txt --language nl").out.split()
    )
    write("he.txt", "שלום מלכה")
    out = assist("שלום .G.y", options="--words he.txt --language he").out
    assert "(ם)\u200e ו \u200e[ל]\u200e ש" in out

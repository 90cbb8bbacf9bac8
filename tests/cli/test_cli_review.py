import re
from pathlib import Path

import pytest

SHARE = "Wordle 1,500 3/6*\n\n⬛🟨⬛🟨⬛\n⬛⬛🟩🟨⬛\n🟩🟩🟩🟩🟩\n"


def test_review_json(cli):
    result = cli("review -s raise could mount --json").json
    first = result["turns"][0]
    assert (result["secret"], first["before"], first["after"]) == ("mount", 2315, 168)
    assert result.keys() >= {"won", "bot", "note", "skill", "luck", "summary"}
    assert first.keys() >= {
        "guess",
        "marks",
        "skill",
        "luck",
        "best",
        "saved",
        "ignored",
        "comment",
    }


def test_by_default_there_is_one_lesson(cli, family):
    out = cli(f"review {family} batch catch batch match").out
    assert out.splitlines()[2].startswith("You found match in 4 guesses. Skill")
    assert out.count("could not win") == 1
    assert "Left:" not in out
    assert not re.search(r"[.yG]{5}", out)


def test_a_lost_game_is_reviewed_in_few_words(cli):
    out = cli("review crane light might night right sight --secret tight").out
    assert "mattered most" in out
    assert len(out.split()) <= 150


def test_an_unfinished_game_is_not_lost_and_not_saved(cli, family):
    result = cli(f"review {family} batch climb --secret match --save games.txt")
    assert "The game is unfinished after 2 guesses" in result.out
    assert "not added" in result.err
    assert not Path("games.txt").exists()
    assert "You did not find match" in cli(f"review {family} batch --secret match --limit 1").out


def test_share_text_as_an_argument_or_on_standard_input(cli, write):
    write("words.txt", "raise chant spawn snaky")
    line = "review --words words.txt raise chant spawn --save games.txt"
    for result in (cli(line, SHARE), cli(line, "-", typed=SHARE)):
        assert "hard mode" in result.out
        assert "You found spawn in 3 guesses" in result.out
    assert Path("games.txt").read_text() == "1500 * raise chant spawn\n"


def test_share_text_gives_the_day(cli):
    shared = cli("review raise chant spawn --json --save games.txt", SHARE).json
    assert shared == cli("review raise chant spawn --json --hard --puzzle 1500").json
    assert "1,500" in shared["lists"]
    assert Path("games.txt").read_text() == "2025-07-28 * raise chant spawn\n"


def test_marks_are_checked_and_may_show_the_secret(cli, family):
    assert "row 1 has .y.y., but slate" in cli("review -s slate chant spawn", SHARE).err
    assert "it has 3, and you gave 2" in cli("review -s chant spawn", SHARE).err
    assert cli(f"review {family} climb=y..y. --json").json["secret"] == "match"
    refusal = cli(f"review {family} batch=.GGGG").err
    assert "unfinished, so name the secret with --secret; it may be catch, hatch" in refusal


def test_an_excluded_secret_is_said_to_be_so(cli, family, write):
    write("used.txt", "match catch")
    result = cli(f"review {family} --exclude used.txt climb match")
    assert "match is one of the excluded words" in result.out
    assert "You found match in 2 guesses" in result.out


def test_a_game_is_not_saved_into_a_word_list(cli, family):
    assert "word list answers.txt" in cli(f"review {family} match --save answers.txt").err
    assert Path("answers.txt").read_text() == "batch catch hatch latch match"


def test_a_screenshot(cli, shared):
    result = cli("review --json --image", str(shared / "screenshots" / "image_10.jpg")).json
    assert [turn["guess"] for turn in result["turns"]] == ["steam", "covet"]


def test_saved_games_make_a_history(cli, family):
    for guesses in ("climb match", "batch catch hatch", "climb match"):
        saving = cli(f"review {family} {guesses} --save games.txt")
    assert "has this game already" in saving.err
    with open("games.txt", "a") as file:
        file.write("oops\n")
    result = cli(f"history games.txt {family}")
    assert "games.txt, line 3" in result.err
    assert "2 games, 2.50 guesses on average. The bot takes 2.00" in result.out
    assert "batch catch hatch (guess 2: climb beats catch)" in result.out
    figures = cli(f"history games.txt {family} --json").json
    assert (figures["histogram"], figures["lost"]) == ({"2": 1, "3": 1}, [])


def test_every_turn_is_one_flag_away(cli, family):
    out = cli(f"review {family} batch catch batch match --full").out
    assert "Five words ended in -atch" in out
    assert "Left: catch, hatch, latch, match." in out


def test_what_is_shared_names_no_word(cli, family):
    out = cli(f"review {family} climb match --share").out
    assert out.startswith("tilewise review: 2/6, the bot 2/6\nSkill 100")
    assert not re.search("(?i)climb|match", out)


def test_several_boards_by_their_secrets_or_their_marks(cli, family, write):
    line = f"review {family} --boards 2"
    named = cli(f"{line} climb match batch --secret batch,match --json --save games.txt").json
    assert named["secrets"] == ["batch", "match"]
    clues = " ".join(f"{turn['guess']}={turn['marks']}" for turn in named["turns"])
    assert cli(f"{line} {clues} --json").json == named
    assert "You found batch and match in 3 guesses" in cli(f"{line} {clues} --full").out
    assert cli(f"history games.txt {family} --boards 2 --json").json["skill"] == named["skill"]


def test_an_unchanged_history_is_not_reviewed_again(cli, family, write, monkeypatch):
    write("games.txt", "batch catch hatch\nclimb match")
    first = cli(f"history games.txt {family} --json").json
    monkeypatch.delattr("tilewise._coach.history.records.Reviewer.record")
    assert cli(f"history games.txt {family} --json").json == first


def test_practice_remembers_what_was_missed(cli, family, write, data_folder):
    write("games.txt", "batch catch hatch")
    line = f"practice games.txt {family}"
    assert "You solved 0 of 1" in cli(line, typed="skip\n").out
    out = cli(line, typed="zzzzz\nmatch\nhint\nclimb\n").out
    assert "not in the word list" in out
    assert "MATCH gives away" in out
    assert "Yes: CLIMB" in out
    assert out.endswith("first try.\nWhat you missed today will come back tomorrow.\n")
    assert "hatch" not in out.lower()
    assert "That is all for today. What you missed" in cli(line).out
    records = data_folder / "practice.txt"
    records.write_text("2026-01-01" + records.read_text()[10:])
    assert "You solved 1 of 1" in cli(line, typed="climb\n").out
    assert "nothing to practise" in cli(line).out


def test_several_boards_are_reviewed_at_the_prompts(cli, family):
    hosted = cli(f"play {family} --boards 2 --secret batch,match", typed="match\nbatch\nfull\n")
    clues = "match=.GGGG,GGGGG batch=GGGGG,"
    assisted = cli(f"assist {family} --boards 2 {clues}", typed="review full\n")
    for result in (hosted, assisted):
        assert "You found batch and match in 2 guesses" in result.out
        assert "bot's pick" in result.out


@pytest.mark.parametrize("line", ["history games.txt", "candidates --puzzle 5", "review cigar"])
def test_what_is_doubtful_in_past_answers_is_said_once(cli, write, line):
    write("games.txt", "cigar")
    write("past.txt", "# Résumé\n2021-06-19 cigar\n2021-06-20".encode("cp1252"))
    said = cli(f"{line} --past past.txt").err
    assert said.count("past.txt: read as cp1252") == said.count("past.txt: skipped 1 row") == 1

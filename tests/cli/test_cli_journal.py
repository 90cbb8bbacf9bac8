import pytest

DAILY = "review --keep --puzzle 2026-03-01"
WON = "stare ....G\nfluke GGGGG\n"


@pytest.fixture
def lines(data_folder):
    return lambda name="en-5": (data_folder / f"journal-{name}.txt").read_text().splitlines()


def test_kept_games_are_the_history(cli, family):
    assert "review --keep" in cli(f"history {family}").err
    for guesses in ("climb match", "batch catch hatch", "climb match"):
        kept = cli(f"review {family} {guesses} --keep")
    assert "your journal has this game already" in kept.err
    assert cli(f"history {family} --json").json["histogram"] == {"2": 1, "3": 1}


def test_unasked_a_days_second_game_is_practice(cli, lines):
    cli(f"{DAILY} stare fluke")
    assert "has a game already: stare fluke" in cli(f"{DAILY} fluke").err
    assert lines() == ["2026-03-01 stare fluke", "2026-03-01 (practice) fluke"]
    assert cli("history --json").json["streaks"]["longest"] == 1


def test_a_person_is_asked_for_the_day_and_about_a_second_game(cli, lines, terminal):
    cli(f"{DAILY} stare fluke")
    child = terminal("review --keep fluke")
    for question in ("was the answer on 2026-03-01", "Replace it"):
        child.expect(question)
        child.sendline("y")
    child.expect("Corrected the game")
    assert lines() == ["2026-03-01 fluke"]


def test_the_day_of_the_secret_is_offered_and_can_be_taken_later(cli, lines):
    assert "--puzzle 2026-03-01" in cli("review --keep fluke").err
    assert lines() == ["fluke"]
    cli(f"{DAILY} fluke")
    assert lines() == ["2026-03-01 fluke"]


def test_a_game_with_another_secret_than_its_days_is_practice(cli):
    assert "practice" in cli(f"{DAILY} mount").err
    assert cli("history --json").json["streaks"]["longest"] == 0


def test_a_game_on_other_lists_can_have_a_date(cli, family, lines):
    cli(f"{DAILY} {family} match")
    assert lines("own-5") == ["2026-03-01 match"]


def test_the_assistant_offers_to_keep_a_daily_game(cli, lines, data_folder):
    assert "journal" not in cli("assist -s", typed=WON).out
    assert "journal" in cli("assist --puzzle 2026-03-01", typed=WON).out
    assert not data_folder.exists()
    assert "finished" in cli("assist --puzzle 2026-03-01", typed=f"keep\n{WON}keep\n").out
    assert lines() == ["2026-03-01 stare fluke"]


def test_the_assistant_keeps_a_lost_game_with_its_secret(cli, family, lines):
    typed = "batch .GGGG\nkeep\nkeep climb\nkeep match\n"
    out = cli(f"assist {family} --limit 1", typed=typed).out
    assert "keep WORD" in out
    assert "row 1" in out
    assert [line.partition(" ")[2] for line in lines("own-5")] == ["batch =match"]


def test_a_day_that_is_one_out_is_noticed(cli):
    assert "puzzle 1,000" in cli("review raise court erupt --puzzle 1001").err


def test_given_letters_and_several_boards_are_kept(cli, family, lines):
    cli(f"review {family} --keep --like m.... match")
    cli(f"review {family} --keep --boards 2 batch match --secret match,batch")
    assert lines("own-5") + lines("own-5x2") == ["(like:m....) match", "batch match =match,batch"]

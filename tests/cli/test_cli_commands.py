import pytest

from tilewise._cli import progress
from tilewise._cli.view.text import odds

ORIGINAL = "-s --guesses original"


@pytest.mark.parametrize(
    ("line", "marks"),
    [
        ("civic topic", "...GG"),
        ("sassy bliss", "y..G."),
        ("EERIE crane", "..y.G"),
        ("paper place --scoring naive", "Gyyy."),
        ("paper apple --scoring naive --notation letters", "paPe."),
        ("canon cañon --language es", "GG.GG"),
        ("𐑐𐑑𐑒𐑓𐑔 𐑐𐑒𐑑𐑕𐑔", "Gyy.G"),
    ],
)
def test_score_prints_the_marks_and_nothing_else(cli, line, marks):
    assert cli(f"score {line}") == (0, f"{marks}\n", "")


def test_json_marks_ignore_the_notation(cli):
    assert cli("score eerie crane --json --notation letters").json == {"marks": "..y.G"}


def test_candidates_are_bare_words_and_the_rest_goes_to_standard_error(cli):
    result = cli("candidates -s raise=.y.y. chant=..Gy.")
    assert result[:2] == (0, "snaky\nspawn\n")
    assert "2,315 original answers" in result.err
    assert "Other accepted words fit too: snafu" in result.err


@pytest.mark.parametrize(
    "clues",
    [
        "raise=01010 chant=00210",
        "RAISE=⬜🟦⬜🟦⬜ 'chant b b g y b'",
        "--notation letters raise=.a.s. chant=..An.",
        "raise chant 'Wordle 1.234 X/6\n\n⬛🟨⬛🟨⬛\n⬛⬛🟩🟨⬛'",
        "'raise=Wordle 1 234 X/6\n⬛🟨⬛🟨⬛\n⬛⬛🟩🟨⬛' chant",
    ],
)
def test_ways_to_give_clues(cli, clues):
    assert cli(f"candidates -s --json {clues}").json["words"] == ["snaky", "spawn"]


def test_candidates_on_several_boards(cli):
    result = cli("candidates -s --json --boards 2 raise=GGGGG,.y.y. chant=,..Gy.").json
    assert result["remaining"] == 2
    assert [board["words"] for board in result["boards"]] == [[], ["snaky", "spawn"]]


def test_suggest_json(cli):
    result = cli(f"suggest {ORIGINAL} raise=..... --by average --top 2 --json").json
    first = result["suggestions"][0]
    assert (result["remaining"], len(result["suggestions"])) == (168, 2)
    assert (first["word"], first["possible"], first["worst"]) == ("could", True, 15)
    assert first["average"] == pytest.approx(6.274, abs=1e-3)
    assert first.keys() >= {"worst_marks", "worst_words", "entropy", "expected_guesses", "exact"}
    assert "12,972" in result["lists"]


def test_the_table_has_the_star_the_figures_and_the_worst_case(cli):
    out = cli(f"suggest {ORIGINAL} --by blend").out
    [row] = [line.split() for line in out.splitlines() if line.startswith("* raise")]
    assert row[3:9] == ["61.00", "97.4%", "168", "92.7%", ".....", "block"]


@pytest.mark.parametrize(
    "options",
    ["", "-s raise=.....", "raise=.y.y.", "--words long.txt", "-s --boards 8 --top 2"],
)
def test_the_table_fits_80_columns(cli, write, options):
    write("long.txt", "acknowledgement accomplishments characteristics")
    lines = cli(f"suggest {options}").out.splitlines()
    assert max(len(line) for line in lines if not line.startswith("Lists")) <= 80


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        *[(1, "100%"), (0.42, "42%"), (0.01, "1%"), (0.0099, "1/100"), (0.0011, "1/910")],
        *[(1 / 999, "1/1k"), (2.4e-4, "1/4.2k"), (4e-8, "1/25M"), (2**-40, "1/1.1T")],
    ],
)
def test_small_risks_can_be_told_apart(chance, shown):
    assert odds(chance) == shown


def test_the_legend_explains_risk_and_the_order_only_where_they_show(cli):
    assert "is safer for some words can rank higher" in cli("suggest --hard").out
    assert cli("suggest --hard --top 1").out.endswith("risk: chance of losing\n")
    assert "losing" not in cli("suggest -s").out


@pytest.mark.parametrize("clues", ["speed=...y.", "-s raise=..y.G", "-s crane=.y..y doser=.GGGy"])
def test_findings_fit_80_columns(cli, clues):
    assert max(map(len, cli(f"candidates {clues}").err.splitlines())) <= 80


def test_optimal_keeps_its_keys_when_nothing_fits(cli):
    result = cli("optimal -s crane=GGGGy --top 2 --json")
    assert (result.status, result.json["total"], result.json["ranking"]) == (1, None, [])


def test_answers_added_to_the_guesses_are_counted(cli, family, write):
    write("guesses.txt", "climb batch")
    assert "from guesses.txt plus 4 of the answers" in cli(f"candidates {family}").err


def test_h_is_hard_mode(cli):
    rows = cli("suggest -sh otter=yyy.. --by blend --top 50 --json").json["suggestions"]
    assert rows
    assert all(row["word"].count("t") >= 2 for row in rows)


@pytest.mark.parametrize(
    ("command", "key"), [("suggest", "suggestions"), ("candidates", "words"), ("optimal", "total")]
)
def test_when_nothing_on_the_short_list_fits_the_json_is_still_printed(cli, command, key):
    result = cli(f"{command} -s crane=.y..y doser=.GGGy --json")
    assert result.status == 1
    assert not result.json[key]
    assert "roses, roset" in result.err


@pytest.mark.parametrize("clue", ["crane=GGGGy", "speed=...y."])
def test_impossible_marks_are_named(cli, clue):
    result = cli(f"suggest {clue}")
    assert (result.status, result.out) == (1, "")
    assert f"No word can give clue 1, {clue}" in result.err


def test_a_won_game_has_no_suggestions(cli):
    result = cli("suggest crane=GGGGG --json")
    assert (result.status, result.json["suggestions"]) == (0, [])


def test_warnings_about_a_windows_file_go_to_standard_error(cli, write):
    write("words.txt", "\ufeffcrane\r\nSLATE\r\n\r\nslate \r\nab1de\r\n")
    result = cli("candidates --words words.txt --json")
    assert result.json["words"] == ["crane", "slate"]
    assert "line 5" in result.err


def test_openers_rates_a_sequence(cli):
    [row] = cli(f"openers {ORIGINAL} stair clone --json").json["suggestions"]
    assert (row["word"], row["worst"], round(row["average"], 3)) == ("stair clone", 16, 4.503)
    assert "stair clone" in cli(f"openers {ORIGINAL} stair clone").out


def test_openers_says_whether_the_pair_search_was_exhaustive(cli, family):
    result = cli(f"openers {family} --pairs --top 1 --json").json
    assert (result["exhaustive"], result["suggestions"][0]["worst"]) == (True, 1)
    assert "The search was exhaustive." in cli(f"openers {family} --pairs").out


def test_solve_takes_the_secrets_in_groups(cli):
    games = cli("solve -s --boards 2 --strategy entropy nymph crane mount slate --json").json
    assert [game["secrets"] for game in games["games"]] == [["nymph", "crane"], ["mount", "slate"]]


def test_solve_shows_each_row(cli, family):
    out = cli(f"solve {family} match --opener climb --strategy entropy").out
    assert "(C) l  i (M) b   y..y.  1 left" in out
    assert "Found match in 2 guesses." in out


def test_solve_absurd(cli, family):
    assert "in 2 guesses. No shorter win exists." in cli(f"solve --absurd {family}").out


def test_a_simulation_with_losses_is_done_but_its_tree_fails(cli, family):
    options = f"{family} --hard --limit 3"
    played = cli(f"simulate {options} --strategy entropy --opener batch --tree tree.txt --json")
    assert (played.status, played.json["total"], len(played.json["lost"])) == (0, 15, 2)
    checked = cli(f"verify tree.txt {options} --json")
    assert checked.status == 1
    assert checked.json.items() >= played.json.items()
    assert "passes the limit of 3" in cli(f"verify tree.txt {options}").out


def test_simulate_draws_a_histogram(cli, family):
    out = cli(f"simulate {family} --strategy entropy --opener climb").out
    assert "2      5  100.0%  ████" in out
    assert "mean 2.0000, total 10, worst 2" in out


def test_a_tree_never_overwrites_a_word_list(cli, family, tmp_path):
    assert cli(f"simulate {family} --tree ./answers.txt").status == 2
    assert (tmp_path / "answers.txt").read_text().startswith("batch catch")


def test_verify_names_the_faulty_line(cli, family, write):
    write("tree.txt", "climb,batch\nclimb,catch\nclimb,hatch\nclimb,latch\nmatch\n")
    result = cli(f"verify tree.txt {family}")
    assert result.status == 1
    assert "tree.txt: line 5: peeks" in result.err
    assert "invalid" in result.out


def test_an_optimal_tree_from_clues_verifies_from_the_same_clues(cli, family):
    found = cli(f"optimal {family} batch=.GGGG --tree tree.txt --memory 64M --json").json
    assert (found["opener"], found["total"], found["proved"]) == ("climb", 8, True)
    checked = cli(f"verify tree.txt batch=.GGGG {family} --json")
    assert (checked.status, checked.json["total"]) == (0, 8)


def test_optimal_ranks_openers(cli, family):
    ranking = cli(f"optimal {family} --top 2 --json").json["ranking"]
    assert [each["total"] for each in ranking] == [10, 13]
    out = cli(f"optimal {family} --top 2").out
    assert "Proved optimal" in out
    assert "13  2.6000" in out


def test_no_strategy_is_a_true_no(cli, family, tmp_path):
    result = cli(f"optimal {family} --limit 1 --tree tree.txt --json")
    assert (result.status, result.json["opener"], result.json["proved"]) == (1, None, True)
    assert not (tmp_path / "tree.txt").exists()
    assert "Proved: no strategy" in cli(f"optimal {family} --limit 1").out


def test_worst_case(cli, family):
    assert "No smaller limit than 2" in cli(f"optimal {family} --worst-case").out


def test_a_beam_is_never_called_proved_or_optimal(cli):
    result = cli("optimal -s raise=..... --beam 2")
    assert "upper bound" in result.out
    assert not any(word in (result.out + result.err).lower() for word in ("proved", "optimal"))
    assert cli("optimal -s raise=..... --beam 2 --json").json["proved"] is False


def test_an_interrupted_search_reports_its_best(cli, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(progress.Meter, "update", interrupt)
    result = cli("optimal -s raise=..... --json")
    assert (result.status, result.json["proved"]) == (130, False)


def test_progress_is_logged_when_work_is_long_and_nobody_watches(cli, family, monkeypatch):
    monkeypatch.setattr(progress, "LOG_INTERVAL", 0)
    result = cli(f"simulate {family} --strategy entropy --json")
    assert result.json["games"] == 5
    assert "Playing: 5/5" in result.err


def test_web_is_handed_its_options(cli, monkeypatch):
    calls = []
    monkeypatch.setattr("tilewise._cli.commands.web.serve", lambda **given: calls.append(given))
    assert cli("web --port 8123 --no-browser").status == 0
    assert calls == [{"port": 8123, "open_browser": False}]

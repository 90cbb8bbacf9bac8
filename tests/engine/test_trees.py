import pytest

from tilewise import Game, TilewiseError, Tree, simulate, verify
from tilewise._game.game import position_of
from tilewise._rules import Constraint

ANSWERS = ["batch", "catch", "hatch", "mound", "pound"]
PLAIN = """\
catch,batch
catch
catch,batch,hatch
catch,mound
catch,mound,pound
"""
PATHS = tuple(tuple(line.split(",")) for line in PLAIN.splitlines())
SELBY = """\
catch BBBBB1 mound BGGGG2 pound GGGGG3
                   GGGGG2
      BGGGG1 batch BGGGG2 hatch GGGGG3
                   GGGGG2
      GGGGG1
"""


def game(**rules):
    return Game(answers=ANSWERS, guesses=[*ANSWERS, "thumb"], **rules)


def faults(text, **rules):
    verdict = verify(game(**rules), text.encode())
    assert not verdict.valid
    return verdict.faults


def test_a_sound_tree_has_its_figures():
    assert verify(game(), PLAIN.encode()).to_json() == {
        "games": 5,
        "total": 11,
        "mean": 2.2,
        "weighted_mean": 2.2,
        "worst": 3,
        "histogram": {"1": 1, "2": 2, "3": 2},
        "lost": [],
        "valid": True,
        "faults": [],
    }


def test_weights_count_in_the_weighted_mean_alone():
    report = verify(Game(words=dict.fromkeys(ANSWERS, 1) | {"catch": 6}), Tree(PATHS)).report
    assert (report.mean, report.weighted_mean) == (2.2, 1.6)


def test_a_tree_survives_a_file(tmp_path):
    Tree(PATHS).write(tmp_path / "tree.txt")
    assert (tmp_path / "tree.txt").read_text() == PLAIN
    assert Tree.read(tmp_path / "tree.txt").paths == PATHS
    assert verify(game(), tmp_path / "tree.txt").valid


@pytest.mark.parametrize(
    "data",
    [
        PLAIN.upper().replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.replace(",", "\t").encode("utf-16"),
        PLAIN.replace(",", " ").encode(),
        PLAIN.replace(",", " ; ").replace("\n", ";;\n\n").encode(),
        ('"' + PLAIN.strip().replace(",", '","').replace("\n", '"\n"') + '"').encode(),
        ('"' + PLAIN.strip().replace("\n", '"\n"') + '"').encode(),
        ("My best strategy,,\nguess 1,guess 2,guess 3\n" + PLAIN).encode(),
        f"```text\n{PLAIN}```\n".encode(),
        ("# five words\n" + PLAIN.replace("\n", " # found\n")).encode(),
    ],
)
def test_files_as_people_save_them(data):
    assert Tree.read(data).paths == PATHS


def test_a_legacy_encoding_is_named():
    verdict = verify(Game(words=["cañon"], language="es"), "cañon\n".encode("cp1252"))
    assert verdict.valid
    assert "the tree: read as cp1252" in verdict.report.warnings[0]


def test_the_language_applies_to_the_file():
    spanish = Game(words=["cañon", "canon"], language="es")
    assert verify(spanish, "CAÑÓN\ncañón,canon\n".encode()).valid


def test_a_peek_is_blamed_on_the_odd_line():
    assert faults(PLAIN.replace("catch,batch\n", "batch\n")) == (
        "line 1: peeks: it plays batch first, where line 2 plays catch",
    )


def test_a_later_peek_names_both_lines_and_the_clues():
    assert faults("\n" + PLAIN.replace("mound,pound", "pound")) == (
        "line 6: peeks: it plays pound after catch=....., where line 5 plays mound",
    )


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("catch,mound,pound\n", "", "no line for 1 secret: pound"),
        ("pound\n", "pound\ncatch\n", "line 6: catch already has line 2"),
        ("pound\n", "pound\ncatch,thumb\n", "line 6: thumb is not a possible secret"),
        ("mound,pound", "mound,zzzzz,pound", "line 5: zzzzz is not in the word list"),
        ("mound,pound", "mound,toolong,pound", "line 5: toolong is not in the word list"),
        ("catch,batch\n", "c4tch,batch\n", "line 1: c4tch is not in the word list"),
        ("pound", "pound,pound", "line 5: goes on after finding pound with guess 3"),
        ("pound", "p\x7fund,pound", r"line 5: 'p\x7fund' is not in the word list"),
    ],
)
def test_faults_have_their_lines(old, new, fault):
    assert fault in faults(PLAIN.replace(old, new))


def test_the_mode_is_enforced():
    text = PLAIN.replace("catch,batch,", "catch,thumb,").replace("h,batch", "h,thumb,batch")
    assert verify(game(), text.encode()).valid
    assert faults(text, mode="hard") == (
        "line 1: thumb breaks hard mode: letter 2 must be 'a' (catch=.GGGG)",
    )


def test_secrets_past_the_limit_are_listed():
    verdict = verify(game(limit=2), Tree(PATHS))
    assert (verdict.valid, verdict.faults, verdict.report.lost) == (False, (), ("hatch", "pound"))


def test_a_tree_may_start_from_clues():
    tree = Tree([["mound"], ["mound", "pound"]])
    verdict = verify(game(limit=2).after("catch=....."), tree)
    assert (verdict.faults, verdict.report.total, verdict.report.lost) == ((), 3, ("pound",))


def test_verify_needs_no_kernel(monkeypatch):
    position = game(mode="hard").after("catch=.....")
    monkeypatch.delattr("tilewise._game.position.Position.dictionary")
    monkeypatch.setattr(position_of(position).boards[0], "ids", None)
    assert verify(position, b"mound\nmound,pound").valid


def test_selbys_format_indented_or_in_full():
    full = "catch BBBBB1 mound BGGGG2 pound GGGGG3\ncatch BBBBB1 mound GGGGG2\n"
    assert Tree.read(SELBY.encode()) == Tree(PATHS)
    assert verify(game(), SELBY.encode()).valid
    assert Tree.read(full.encode()).paths == (PATHS[4], PATHS[3])


def test_selbys_turns_start_later_in_a_tree_made_from_clues():
    text = b"mound BGGGG2 pound GGGGG3\n      GGGGG2\n"
    assert verify(game().after("catch=....."), text).valid


def test_selbys_marks_are_checked():
    assert faults(SELBY.replace("mound BGGGG2", "mound YGGGG2")) == (
        "line 1: mound against pound is .GGGG, not yGGGG",
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no line of guesses|empty"),
        ("# nothing\n1,2,3\n", "no line of guesses"),
        ("catch," * 1001, "line 1 has more than 1,000 guesses"),
        (SELBY.replace("      GGGGG1", "GGGGG7"), "line 5: no guess above it has turn 7"),
        (SELBY.replace("pound GGGGG3", "pound GGGGG3 oops"), "line 1: each guess needs its marks"),
        (SELBY.replace("hatch GGGGG3", "hatch"), "line 3: each guess needs its marks"),
        (SELBY.replace("batch BGGGG2", "batch BGXGG2"), "line 3: expected marks"),
        (SELBY.replace("hatch GGGGG3", "hatch GGGGG4"), "line 3: GGGGG4 stands at turn 3"),
    ],
)
def test_unreadable_files(text, cause):
    with pytest.raises(TilewiseError, match=cause):
        Tree.read(text.encode())


@pytest.mark.parametrize("paths", [["catch,batch"], [[]]])
def test_a_path_is_a_list_of_guesses(paths):
    with pytest.raises(TilewiseError, match="path 1 must be a list"):
        Tree(paths)


@pytest.mark.parametrize("rules", [{"boards": 2}, {"absurd": True}])
def test_trees_are_for_one_fixed_secret(rules):
    with pytest.raises(TilewiseError, match=r"one board|Absurdle"):
        verify(game(**rules), Tree(PATHS))


@pytest.mark.parametrize(
    ("clues", "guess"),
    [
        ([], "catch"),
        (["catch=....."], "mound"),
        (["catch=.....", "mound=.GGGG"], "pound"),
        (["catch=.....", "mound=GGGGG"], None),
        (["catch=y...."], None),
        (["mound=....."], None),
    ],
)
def test_following_a_tree(clues, guess):
    assert Tree(PATHS).next_guess(game().after(*clues)) == guess


def test_following_a_tree_made_from_clues(original):
    position = original.after("raise=.....")
    tree = simulate(position, strategy="average").tree
    assert tree.next_guess(position) == "could"
    [second] = {path[1] for path in tree.paths if path[-1] in position.split("could")["....."]}
    assert tree.next_guess(position.after("could=.....")) == second


def test_paths_go_in_in_any_letter_case():
    assert Tree([[word.upper() for word in path] for path in PATHS]).paths == PATHS


def test_hard_mode_checks_a_long_line_in_linear_time(monkeypatch):
    checks = []
    allows = Constraint.allows
    monkeypatch.setattr(Constraint, "allows", lambda *both: checks.append(1) or allows(*both))
    game = Game(answers=["catch"], guesses=["batch", "hatch", "mound"], mode="hard", limit=1000)
    assert verify(game, Tree([["batch", "hatch"] * 499 + ["catch"]])).valid
    assert 999 < len(checks) < 10 * 999
    faults = verify(game, Tree([["batch", "hatch"] * 499 + ["mound", "catch"]])).faults
    assert faults == ("line 1: mound breaks hard mode: letter 2 must be 'a' (batch=.GGGG)",)


def test_short_reprs():
    game = Game(words=["batch", "catch", "hatch"], limit=2)
    verdict = verify(game, Tree([["catch"], ["catch", "batch"], ["catch", "batch", "hatch"]]))
    assert repr(verdict) == "<Verdict: 1 lost game>"
    assert repr(verdict.report) == "<Report: 3 games, mean 2.0000, worst 3, 1 lost>"
    assert verdict.report._repr_html_().count("(lost)") == 1
    assert repr(verify(game, Tree([["catch"]]))) == "<Verdict: 1 fault>"

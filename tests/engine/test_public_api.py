"""The public names are few and deliberate: adding one means adding it here."""

import ast
import inspect
import pkgutil
import subprocess
import sys
import tomllib
from dataclasses import fields, is_dataclass

import pytest

import tilewise

FUNCTIONS = {
    "diagnose": "game",
    "history": "game source past encoding progress",
    "opening_pairs": "game top by progress",
    "optimal": "game opener top beam objective worst_case memory checkpoint certificate scheduler"
    " progress",
    "other_fits": "game",
    "rate": "game words",
    "read_board": "image",
    "review": "game guesses secret progress",
    "score": "guess secret scoring language tiles",
    "simulate": "game strategy opener secrets games seed encoding progress",
    "solve": "game secrets strategy opener seed",
    "suggest": "game top by",
    "verify": "game tree certificate progress",
    "why_not": "game word",
}
CLASSES = {
    "Board": "candidates chances clues letters likely solved",
    "Clue": "guess marks",
    "Correction": "board clue remaining row tile to_json words",
    "Diagnosis": "corrections impossible_row message to_json wider_words",
    "Game": "absurd after alphabet boards candidates clues legal_guesses length limit lists mode "
    "refusal remaining restart scoring split threads turns_left warnings widened won",
    "History": "bot_mean games habits histogram lost luck mean openers skill streaks to_json "
    "trend warnings",
    "Judge": "add attempts_left candidates count guess start",
    "Match": "game guess hint over secrets share won",
    "NoCandidatesError": "",
    "Optimum": "limit lost mean nodes opener proved ranking to_json total tree weighted_mean worst",
    "PairRanking": "exhaustive suggestions to_json",
    "Playthrough": "clues guesses marks proved remaining secrets to_json widened won",
    "Report": "games histogram lost mean to_json total tree warnings weighted_mean worst",
    "Review": "bot finished key_turn luck note secret skill summary to_json turns won",
    "SearchInterrupted": "",
    "SearchStatus": "best_lost best_mean best_opener done limit nodes seconds_left stage total "
    "warning",
    "Suggestion": "average boards entropy exact expected_guesses possible risk to_json win_chance"
    " word worst worst_marks worst_words",
    "TilewiseError": "",
    "Tree": "next_guess paths read write",
    "Turn": "after before best comment guess ignored kind left lesson likely luck marks remains "
    "saved skill to_json",
    "Verdict": "certificate_fault certified faults report to_json valid",
    "WordList": "at containing containing_any difference intersection letter_counts narrow pick "
    "union without",
}
ALIASES = [
    "FilePath",
    "Mode",
    "Objective",
    "Order",
    "Progress",
    "Puzzle",
    "Scoring",
    "Strategy",
    "WordSource",
]


def test_the_public_names_are_pinned():
    assert sorted(tilewise.__all__) == sorted([*FUNCTIONS, *CLASSES, *ALIASES, "course"])
    assert dir(tilewise) == sorted([*tilewise.__all__, "__version__"])


@pytest.mark.parametrize("name", FUNCTIONS)
def test_parameters_are_pinned(name):
    function = getattr(tilewise, name)
    assert " ".join(inspect.signature(function).parameters) == FUNCTIONS[name]
    assert function.__doc__


@pytest.mark.parametrize("name", CLASSES)
def test_members_are_pinned(name):
    kind = getattr(tilewise, name)
    members = {
        *vars(kind),
        *{"to_json"} & {*dir(kind)},
        *(field.name for field in (fields(kind) if is_dataclass(kind) else ())),
    }
    assert " ".join(sorted(m for m in members if not m.startswith("_"))) == CLASSES[name]
    assert kind.__doc__


@pytest.mark.parametrize("name", [*FUNCTIONS, *CLASSES])
def test_private_modules_never_show(name):
    assert getattr(tilewise, name).__module__ == "tilewise"


def test_a_result_shows_no_private_module_before_its_class_is_named():
    code = "from tilewise import Game, suggest; print(type(suggest(Game(), by='worst')[0]))"
    shown = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert shown.strip() == "<class 'tilewise.Suggestion'>"


def test_course_is_the_only_public_module():
    modules = [module.name for module in pkgutil.iter_modules(tilewise.__path__)]
    assert [name for name in modules if not name.startswith("_")] == ["course"]
    assert tilewise.course.find_in_list("b", ["a", "b"]) == 1


def test_type_checkers_see_what_is_loaded():
    source = ast.parse(inspect.getsource(tilewise))
    [typed] = [node for node in source.body if isinstance(node, ast.If)]
    declared = {node.module: tuple(alias.name for alias in node.names) for node in typed.body}
    loaded = {f"tilewise.{module}": names for module, names in tilewise._EXPORTS.items()}
    assert declared == {"tilewise": ("course",), **loaded}


def test_importing_the_package_imports_nothing_else():
    code = "import sys; old = set(sys.modules); import tilewise; print(*set(sys.modules) - old)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["tilewise"]


def test_an_unknown_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="no attribute 'sugest'"):
        tilewise.sugest  # noqa: B018


def test_the_version_is_the_projects(pytestconfig):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text())["project"]
    assert tilewise.__version__ == project["version"]

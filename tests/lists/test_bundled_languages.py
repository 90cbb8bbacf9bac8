"""The languages that need no file, and the script that derives their lists."""

from pathlib import Path

import pytest

from tilewise import Game, TilewiseError, review, score, simulate, solve, suggest
from tilewise._advice import books
from tilewise._advice.plain import openers
from tilewise._game.frontend import lexicon_of
from tilewise._game.game import position_of
from tilewise._rules.languages import KEYBOARDS
from tilewise._words import bundled, load_lexicon
from tilewise._words.registry import LANGUAGES, Bundle

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
BUNDLES = [
    Bundle(code, length)
    for code, language in LANGUAGES.items()
    for length in language.lengths
    if code != "en"
]


@pytest.mark.parametrize("bundle", BUNDLES, ids=lambda bundle: "{}-{}".format(*bundle))
def test_each_list_is_in_order_and_opens_from_its_book(bundle):
    game = Game(**bundle._asdict())
    lexicon = lexicon_of(game)
    assert 5000 < len(set(lexicon.guesses)) == len(lexicon.secrets) <= 20_000
    assert set(map(len, lexicon.guesses)) == {bundle.length}
    assert set(lexicon.tiles) <= set(KEYBOARDS[bundle.language])
    assert list(lexicon.weights) == sorted(lexicon.weights, reverse=True)
    everyday = bundled.everyday(bundle)
    assert len(everyday) > 1000
    assert everyday <= set(lexicon.guesses) - bundled.offensive(bundle)
    spellings = bundled.true_spellings(bundle)
    assert list(map(lexicon.spelling.normalise, spellings.values())) == list(spellings)
    for mode in ("normal", "hard"):
        entry = books.entry_for(position_of(game).in_mode(mode))
        assert len(entry.openers) >= 10
        assert {opener.word for opener in entry.openers} <= everyday


def test_the_books_figure_is_what_rating_the_opener_gives():
    start = position_of(Game(language="nl"))
    first = books.entry_for(start).openers[0]
    rated = openers.rate(start.lexicon, start.rules, first.word)
    assert rated.expected_guesses == first.expected_guesses
    assert suggest(Game(language="nl"), top=1)[0].word == first.word


@pytest.mark.parametrize(
    ("language", "written", "typed"),
    [
        ("de", "Ärger", "ärger"),
        ("de", "KAESE", "kaese"),
        ("es", "Casas", "casas"),
        ("es", "cañón", "cañon"),
        ("fr", "élire", "elire"),
        ("fr", "cœur", "coeur"),
        ("it", "città", "citta"),
        ("nl", "blijf", "blijf"),
        ("pl", "ŻURAW", "żuraw"),
        ("pt", "ações", "acoes"),
        ("ru", "Актёр", "актер"),
        ("sv", "Fråga", "fråga"),
        ("tr", "IRMAK", "ırmak"),
    ],
)
def test_words_are_typed_as_on_the_games_keyboard(language, written, typed):
    game = Game(language=language)
    assert game.refusal(written) is None
    assert game.after((written, "GGGGG")).candidates == (typed,)


@pytest.mark.parametrize(("language", "word"), [("fr", "élire"), ("es", "árbol"), ("en", "crane")])
def test_a_word_has_its_true_spelling(language, word):
    lexicon = load_lexicon(language=language)
    assert lexicon.spelled(lexicon.spelling.normalise(word)) == word


def test_the_bot_keeps_to_everyday_words_unasked():
    game = Game(language="es")
    played = solve(game, "nieve")
    assert played.guesses == solve(Game(language="es", familiar=True), "nieve").guesses
    assert set(played.guesses) <= bundled.everyday(Bundle("es", 5))
    assert review(game, played.guesses).skill == 100


def test_spanish_against_the_real_game(shared):
    answers, accepted = (
        (shared / "lists" / f"es-{name}.txt").read_text("utf-8").lower().split()
        for name in ("answers", "guesses")
    )
    game = Game(language="es")
    listed = list(filter(set(game.candidates).__contains__, answers))
    assert len(listed) >= 0.98 * len(answers)
    report = simulate(game, secrets=listed[:40])
    advised = [word for path in report.tree.paths for word in path[:-1]]
    assert report.mean <= 3.75
    assert advised[0] in accepted
    assert sum(map(set(accepted).__contains__, advised)) >= 0.96 * len(advised)


def test_other_variants_need_no_file_either():
    assert Game(language="it", absurd=True).remaining == 2000
    assert Game(language="it", common=50).remaining == 50
    assert "casas" not in Game(language="es", exclude=["casas"]).candidates


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"language": "xx"}, "de, el, en, es"),
        ({"language": "fi"}, "bundled for de, en, es, fr, it, nl, pl, pt, ru, sv, tr: give"),
        ({"language": "es", "length": 6}, "Spanish words have 5 letters: give"),
        ({"language": "fr", "length": 10}, "French words have 5 to 9 letters"),
        ({"language": "ru", "tiles": "ё"}, "--words FILE"),
        ({"language": "es", "puzzle": 100}, "cannot go with .* Spanish"),
    ],
)
def test_what_is_not_bundled_is_explained(options, message):
    with pytest.raises(TilewiseError, match=message):
        Game(**options)


def test_finnish_and_greek_have_rules():
    assert Game(words=["PÖYTÄ", "šakki"], language="fi").candidates == ("pöytä", "sakki")
    assert score("ΛΟΓΟΣ", "λόγος", language="el") == "GGGGG"


def test_a_users_own_file_keeps_its_guesses_and_tiles():
    assert Game(answers=["radijs", "krant"], language="nl").legal_guesses == ("krant", "radijs")
    assert Game(answers=["nieve", "cañon"], language="es").legal_guesses == ("cañon", "nieve")


def test_a_dutch_file_is_told_what_the_ij_rule_costs():
    words = b"blijf\nkrant\nslijm\ngroet\nradijs\n"
    warning = Game(words=words, language="nl").warnings[-1]
    assert "ij is one tile, which leaves out 2 words such as blijf" in warning
    assert warning.endswith("add --tiles i,j")
    parted = Game(words=words, language="nl", tiles="i,j")
    assert parted.candidates == ("blijf", "groet", "krant", "slijm")
    with pytest.raises(TilewiseError, match="add --tiles i,j"):
        Game(words=["blijf"], language="nl", length=5)
    with pytest.raises(TilewiseError, match="add --tiles i,j"):
        score("blijf", "klein", language="nl")


def test_the_script_regenerates_the_dutch_files(monkeypatch):
    """The other languages take much longer."""
    pytest.importorskip("wordfreq")
    monkeypatch.syspath_prepend(SCRIPTS)
    from build_language import SOURCES, build

    try:
        built = dict(build("nl", SOURCES["nl"]))
    except FileNotFoundError as error:
        pytest.skip(f"needs {error.filename}")
    assert len(built) == 4
    assert [name for name, text in built.items() if bundled.read(name) != text] == []

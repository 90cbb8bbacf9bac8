"""A tile is whatever the game says it is."""

import pickle
import unicodedata
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise import Game, TilewiseError, Tree, WordList, score, simulate, verify
from tilewise._rules import score as score_tiles
from tilewise._rules.languages import LANGUAGES
from tilewise._rules.spelling import Spelling
from tilewise._words import load_lexicon

ARITHMETIC = "0123456789+-*/="
WELSH = "ch,dd,ll,ngh"


@pytest.mark.parametrize(
    ("guess", "secret", "options", "marks"),
    [
        ("12+35=47", "52-34=18", {"tiles": ARITHMETIC}, "yG.GyGy."),
        ("９×8−2=70", "9*8-2=70", {"tiles": ARITHMETIC}, "GGGGGGGG"),
        ("שלום", "מלכה", {"language": "he"}, ".G.y"),
        ("полет", "ПОЛЁТ", {"language": "ru"}, "GGGGG"),
        ("полет", "полёт", {"language": "ru", "tiles": "ё"}, "GGG.G"),
        ("война", "воина", {"language": "ru"}, "GG.GG"),
        ("radijs", "Ĳzers", {"language": "nl"}, "y..yG"),
        ("llyfr", "lawr", {"tiles": "ll"}, "...G"),
        ("사람", "바람", {"language": "ko"}, ".GGGG"),
    ],
)
def test_marks_go_by_tiles(guess, secret, options, marks):
    assert score(guess, secret, **options) == marks


@pytest.mark.parametrize(
    ("word", "spelling", "shown"),
    [
        ("radijs", Spelling("nl"), "r a d ij s"),
        ("llyfr", Spelling(tiles="LL"), "ll y f r"),
        ("anghell", Spelling(tiles="ng,ngh, ll"), "a ngh e ll"),
        ("c'hoar", Spelling(tiles="ch,c'h"), "c'h o a r"),
        ("ẹ́kọ́", Spelling(tiles="ẹ́,ọ́"), "ẹ́ k ọ́"),
        ("a1+", Spelling(tiles="123+"), "a 1 +"),
        ("שלום", Spelling("he"), "ש ל ו ם"),
        ("사람", Spelling("ko"), "ㅅ ㅏ ㄹ ㅏ ㅁ"),
        ("과일", Spelling("ko"), "ㄱ ㅗ ㅏ ㅇ ㅣ ㄹ"),
        ("깨닭", Spelling("ko"), "ㄱ ㄱ ㅏ ㅣ ㄷ ㅏ ㄹ ㄱ"),
        ("깨닭", Spelling("ko", "ㄲ,ㅐ"), "ㄲ ㅐ ㄷ ㅏ ㄹ ㄱ"),
    ],
)
def test_a_word_falls_into_tiles_and_comes_back(word, spelling, shown):
    assert spelling.word(unicodedata.normalize("NFD", spelling.capital(word))) == word
    assert spelling.shown(word) == tuple(shown.split())
    assert spelling.join(spelling.split(word)) == spelling.join(shown.split()) == word
    assert pickle.loads(pickle.dumps(spelling)) == Spelling(spelling.language, spelling.option)


def test_scoring_undeclared_symbols_names_the_option():
    with pytest.raises(TilewiseError, match=r"add --tiles 0123456789\+-?=$"):
        score("12+35=47", "52-34=18")


def test_hebrew_is_shown_with_final_forms_and_from_the_right():
    lexicon = load_lexicon(words=["שלומ", "שלום", "םלכה"], language="he")
    assert lexicon.guesses == ("מלכה", "שלום")
    assert "ם" not in lexicon.tiles
    assert lexicon.right_to_left
    assert load_lexicon(words=["كتاب"]).right_to_left
    assert not load_lexicon().right_to_left


def test_korean_tiles_are_written_as_the_list_writes_them():
    game = Game(answers=["토끼"], guesses=["톡기", "학교"], language="ko")
    assert game.legal_guesses == ("토끼", "학교")
    assert game.after("ㅌㅗㄱㄱㅣ=GGGGG").clues[0].guess == "토끼"
    assert list(WordList(["토끼", "톡기"], language="ko")) == ["토끼"]


@given(st.text(st.characters(min_codepoint=0xAC00, max_codepoint=0xD7A3), min_size=1, max_size=4))
def test_any_syllables_come_back_from_their_letters(word):
    spelling = Spelling("ko").knowing([word])
    assert spelling.join(spelling.split(word)) == word
    assert set(spelling.split(word)) <= set("ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ")


@given(
    st.text("ijlLcHםמёЁ사ㅏㄱ1+ \u0301") | st.text(),
    st.sampled_from([None, *LANGUAGES]),
    st.sampled_from([None, WELSH, ARITHMETIC]),
)
def test_normal_forms_are_stable(text, language, tiles):
    spelling = Spelling(language, tiles)
    word = spelling.normalise(text)
    if spelling.fault(word) is None:
        assert spelling.normalise(word) == word
        assert spelling.partial(spelling.join(spelling.split(word))) == spelling.partial(text)


@pytest.mark.parametrize(
    ("tiles", "cause"),
    [
        ("abcdefghijk", "part the groups with commas"),
        ("\x07", "cannot be a tile"),
        (["12"], "cannot be a tile"),
        ([","], "cannot be a tile"),
        ([""], "cannot be a tile"),
        (5, "must be text"),
        ("".join(map(chr, range(0x2500, 0x2900))), "at most 1,000"),
    ],
    ids=range(7),
)
def test_bad_tiles_are_refused(tiles, cause):
    with pytest.raises(TilewiseError, match=cause):
        Spelling(tiles=tiles)


def test_the_bundled_lists_have_no_groups():
    with pytest.raises(TilewiseError, match="one letter on each tile"):
        Game(tiles="th")
    assert Game(answers=["llyfr", "hello"], tiles="ll").legal_guesses == ("hello", "llyfr")


# No two of these spell a third, so a word's tiles are the ones that it was built from.
TILES = ["a", "o", "l·l", "ch", "ngh", "7", "="]
# In a file, === would be a rule under a heading.
WORD = st.tuples(*[st.sampled_from(TILES)] * 3).filter(lambda word: set(word) != {"="})
WORDS = st.lists(WORD, min_size=1, max_size=12, unique=True)
DECLARED = "l·l,ch,ngh,7="


@given(WORDS, st.sampled_from(["standard", "naive"]), st.sampled_from(["normal", "hard"]))
def test_groups_play_as_single_letters_do(built, scoring, mode):
    letter = dict(zip(TILES, "bcdefgh", strict=True))
    twin_of = {"".join(tiles): "".join(map(letter.get, tiles)) for tiles in built}
    rules = {"scoring": scoring, "mode": mode, "threads": 1}
    game = Game(words=list(twin_of), tiles=DECLARED, **rules)
    twin = Game(words=list(twin_of.values()), **rules)
    guess = "".join(built[0])
    for secret in built:
        marks = score_tiles(built[0], secret, scoring)
        assert score(guess, "".join(secret), scoring, tiles=DECLARED) == marks
        later, twin_later = game.after((guess, marks)), twin.after((twin_of[guess], marks))
        assert {twin_of[word] for word in later.candidates} == set(twin_later.candidates)
        assert {twin_of[word] for word in later.legal_guesses} == set(twin_later.legal_guesses)
        narrowed = WordList(twin_of, tiles=DECLARED).narrow(guess, marks, scoring)
        assert set(narrowed) == set(later.candidates)


@given(WORDS, st.sampled_from(TILES))
def test_a_word_list_finds_words_by_their_tiles(built, tile):
    words = WordList(map("".join, built), tiles=DECLARED)
    assert set(words.at(tile, 1)) == {"".join(w) for w in built if w[1] == tile}
    assert set(words.containing(tile * 2)) == {"".join(w) for w in built if w.count(tile) > 1}
    assert set(words.without("hl")) == set(words)
    assert words.letter_counts()[tile] == sum(tile in word for word in built)


@given(WORDS)
def test_files_and_trees_keep_their_tiles(built):
    words = sorted(map("".join, built))
    game = Game(words="\n".join(words).upper().encode(), tiles=DECLARED, threads=1)
    assert (list(game.candidates), game.warnings) == (words, ())
    tree = simulate(game).tree
    text = "\n".join(map(",".join, tree.paths)).encode()
    assert Tree.read(text, tiles=DECLARED) == tree
    assert verify(game, Tree.read(text, tiles=DECLARED)).faults == ()


@pytest.mark.parametrize(
    "text", ["25693\n25693,10007", "4*7=28\n4*7=28,10-1=9", "cath\ncath,llyfr"]
)
def test_a_tree_reads_without_its_tiles(text):
    paths = [line.split(",") for line in text.splitlines()]
    assert Tree.read(f"My own strategy\n{text}".encode()) == Tree(paths)


def test_selbys_form_with_digits():
    tree = Tree.read(b"25693 BBBBB1 10007 GGGGG2\n GGGGG1", tiles="0123456789")
    assert tree == Tree([["25693", "10007"], ["25693"]])


def value_of(side):
    """Work out a left side with exact fractions."""
    total = 0
    for term in side.replace("-", "+-").split("+"):
        value = Fraction(1)
        for factor in term.replace("/", "*/").split("*"):
            value *= Fraction(1, int(factor[1:])) if factor[0] == "/" else int(factor)
        total += value
    return total


def test_mini_nerdle_is_every_true_equation():
    sides = (f"{a}{sign}{b}" for a, sign, b in product(range(1, 100), "+-*/", range(1, 100)))
    true = (f"{side}={value_of(side)}" for side in sides if len(side) < 5)
    expected = {text for text in true if len(text) == 6 and text.split("=")[1].isdigit()}
    assert set(Game(words="mini-nerdle").candidates) == expected
    assert len(expected) == 206


def test_nerdle_has_its_equations():
    equations = Game(words="nerdle").candidates
    assert len(set(equations)) == 17_723
    assert {"12+35=47", "1/2*18=9", "10-5-5=0"} <= set(equations)
    for equation in equations:
        side, result = equation.split("=")
        assert (len(equation), str(value_of(side))) == (8, result)


def test_primel_is_the_five_digit_primes():
    primes = [n for n in range(10_001, 100_000, 2) if all(n % d for d in range(3, 317, 2))]
    assert Game(words="primel").candidates == tuple(map(str, primes))
    assert len(primes) == 8_363


def test_answer_lists_by_name():
    original, shorter, every = (Game(answers=name) for name in ("original", "nyt-2309", "nyt"))
    dropped = set(original.candidates) - set(shorter.candidates)
    assert dropped == {"agora", "fibre", "lynch", "pupal", "slave", "wench"}
    assert (every.remaining, set(every.boards[0].chances.values())) == (14_855, {1 / 14_855})
    assert Game(answers="nyt", guesses="original").legal_guesses == every.legal_guesses


def test_a_lists_name_wins_over_a_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("primel", "nyt-2309"):
        (tmp_path / name).write_text("crane")
    assert (Game(words="primel").remaining, Game(answers="nyt-2309").remaining) == (8_363, 2_309)
    assert Game(words="./primel").candidates == ("crane",)


def test_a_file_takes_the_tiles_of_a_named_list():
    game = Game(guesses="mini-nerdle", answers=b"4*7=28\n10-1=9", exclude=b"10-1=9")
    assert (game.candidates, len(game.legal_guesses)) == (("4*7=28",), 206)

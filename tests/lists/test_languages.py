"""One letter is one tile, in every language and script."""

import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise._rules import score
from tilewise._rules.languages import LANGUAGES, capital, normalise
from tilewise._rules.spelling import Spelling
from tilewise._util.errors import TilewiseError
from tilewise._words import load_lexicon

SHAVIAN = "".join(map(chr, range(0x10450, 0x10455)))


def parse_word(text, language=None):
    return Spelling(language).word(text)


@pytest.mark.parametrize(
    ("text", "language", "word"),
    [
        ("CAÑÓN", None, "cañón"),
        ("CAÑÓN", "es", "cañon"),
        ("Pingüino", "es", "pinguino"),
        ("GRÖẞE", "de", "größe"),
        ("Cafés", "de", "cafes"),
        ("Œuvré", "fr", "oeuvre"),
        ("Ações", "pt", "acoes"),
        ("CITTÀ", "it", "citta"),
        ("IŞIK", "tr", "ışık"),
        ("KIRMIZI", "tr", "kırmızı"),
        ("İÇKİ", "tr", "içki"),
        ("kâğıt", "tr", "kağıt"),
        ("İzmir", None, "izmir"),
        ("ΛΟΓΟΣ", None, "λογοσ"),
        ("λογος", None, "λογοσ"),
        ("ЙОГУРТ", None, "йогурт"),
        ("ﬁnal", None, "final"),
        ("שָׁלוֹם", None, "שלום"),
        ("किताब", None, "किताब"),
        ("한국어", None, "한국어"),
        (SHAVIAN, None, SHAVIAN),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_typed_words_and_files_follow_the_same_rules(text, language, word, form):
    text = unicodedata.normalize(form, text)
    lexicon = load_lexicon(words=text.encode(), language=language)
    assert parse_word(text, language) == word
    assert (lexicon.secrets, lexicon.length) == ((word,), len(word))
    assert normalise(capital(word, language), language) == word


def test_enye_is_a_letter_and_an_accented_vowel_is_not():
    assert score(parse_word("canon", "es"), parse_word("cañón", "es")) == "GG.GG"


@given(st.text(), st.sampled_from([None, *LANGUAGES]))
def test_normal_forms_are_stable_and_capitals_keep_their_tiles(text, language):
    word = normalise(text, language)
    assert normalise(word, language) == word
    assert len(capital(word, language)) == len(word)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ab1de", "'1' is not a letter"),
        ("cr ane", "' ' is not a letter"),
        ("", "empty"),
        ("a", "has 1 letter; a word has 2 to 15"),
        ("a" * 16, "has 16 letters"),
        ("ẹ́kọ́", "no form as a single letter"),
    ],
)
def test_what_is_no_word_is_explained(text, cause):
    with pytest.raises(TilewiseError, match=cause):
        parse_word(text)


@pytest.mark.parametrize(
    ("words", "language", "alphabet", "rows"),
    [
        (["niño", "zona"], "es", "ainñoz", ("io", "añ", "zn")),
        (["süße", "zart"], "de", "aersßtüz", ("ertzü", "as", "ß")),
        (["ışık", "hiçi"], "tr", "çhıikş", ("ı", "hkşi", "ç")),
        (["café", "face"], None, "aceéf", ("e", "af", "c", "é")),
        (["дом", "кот"], None, "дкмот", ("к", "од", "мт")),
        ([SHAVIAN], None, SHAVIAN, (SHAVIAN,)),
    ],
)
def test_keyboards_come_from_the_lists_own_letters(words, language, alphabet, rows):
    assert load_lexicon(words=words, language=language).alphabet == alphabet
    assert tuple(map("".join, Spelling(language).keyboard(alphabet))) == rows


@pytest.mark.parametrize(
    ("name", "language", "extra", "word"),
    [
        ("spanish", "es", "ñ", "cañon"),
        ("ngerman", "de", "äöüß", "größe"),
        ("french", "fr", "", "eleve"),
    ],
)
def test_debians_dictionaries(name, language, extra, word):
    path = Path("/usr/share/dict", name)
    if not path.exists():
        pytest.skip(f"needs Debian's w{name} package")
    lexicon = load_lexicon(words=path, language=language)
    assert word in lexicon.secrets
    assert len(lexicon.secrets) > 3000
    assert set(lexicon.alphabet) - set("abcdefghijklmnopqrstuvwxyz") == set(extra)

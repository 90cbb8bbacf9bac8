"""Hunspell dictionaries, and Debian's word lists against counts that are derived here."""

import re
from pathlib import Path

import pytest

from tilewise._words import load_lexicon


def load(tmp_path, dic, aff=None, encoding="utf-8"):
    (tmp_path / "xx.dic").write_text(dic, encoding)
    if aff is not None:
        (tmp_path / "xx.aff").write_text(aff, encoding)
    return load_lexicon(words=tmp_path / "xx.dic")


def test_flags_may_be_few_and_late(tmp_path):
    lexicon = load(tmp_path, "602\n" + "Abajo\n" * 600 + "libro/S\nperro/GS po:noun\n")
    assert lexicon.secrets == ("abajo", "libro", "perro")
    assert "without its .aff file" in lexicon.warnings[0]


@pytest.mark.parametrize(
    ("aff", "plain", "barred"),
    [
        ("FORBIDDENWORD d", "DS", "Sd"),
        ("ONLYINCOMPOUND o", "S", "o"),
        ("NEEDAFFIX h # not alone", "S", "hS"),
        ("SET UTF-8\nFLAG UTF-8\nFORBIDDENWORD é", "è", "èé"),
        ("FLAG long\nFORBIDDENWORD Fw", "aFwb", "ZbFw"),
        ("FLAG num\nFORBIDDENWORD 12", "1,2,112", "7,12"),
        ("FORBIDDENWORD !\nAF 2\nAF AB # 1\nAF A! # 2", "1", "2"),
    ],
)
def test_entries_that_are_no_words_are_left_out(tmp_path, aff, plain, barred):
    dic = f"4\n\tA comment of words\nabeds/{barred}\ncrane/{plain}\nSlate/{barred}\nslate\n"
    lexicon = load(tmp_path, dic, aff)
    assert (lexicon.secrets, len(lexicon.warnings)) == (("crane", "slate"), 1)


def test_a_year_and_a_stray_slash_make_no_dictionary():
    assert load_lexicon(words=b"2024\ncrane, slate\nand/or").secrets == ("crane", "slate")


def test_the_affix_file_gives_the_encoding(tmp_path):
    assert load(tmp_path, "2\nслово\nвечер/A", "SET KOI8-R", "koi8-r").secrets == ("вечер", "слово")


def is_debian_12():
    version = Path("/etc/debian_version")
    return version.exists() and version.read_text().startswith("12")


def installed(path):
    if not Path(path).exists():
        pytest.skip(f"needs Debian's {path}")
    return Path(path)


ACCENTS = dict(zip("áàâäåçéèêëíîïñóôöúûü", "aaaaaceeeeiiinooouuu", strict=True))


@pytest.mark.parametrize(
    ("name", "barring", "own_letters", "count"),
    [
        ("en_US", r".*c", "", 6268),
        ("es_ES", None, "ñ", 4703),
        ("de_DE", r".*[doh]", "äöü", 2153),
        ("nl", r"(..)*(Fw|Cx)", "", 7670),
        ("ru_RU", None, "", 5002),
    ],
)
def test_debians_hunspell_dictionaries(name, barring, own_letters, count):
    """The counts are those of Debian 12. Another release must still give the same words here."""
    folding = {letter: plain for letter, plain in ACCENTS.items() if letter not in own_letters}
    folding |= {"ё": "е", "\u0301": ""}
    path = installed(f"/usr/share/hunspell/{name}.dic")
    stems = set()
    for line in path.read_text("utf-8").splitlines()[1:]:
        stem, _, flags = line.partition("/")
        if not line.startswith("\t") and not (barring and re.match(barring, flags)):
            stems.add(stem.strip().lower().translate(str.maketrans(folding)))
    if name == "nl":
        stems = {stem.replace("ij", "ĳ") for stem in stems}
    expected = {stem.replace("ĳ", "ij") for stem in stems if len(stem) == 5 and stem.isalpha()}
    lexicon = load_lexicon(words=path, language=name[:2])
    assert set(lexicon.secrets) == expected
    assert len(expected) == count or not is_debian_12()
    assert "abeds" not in lexicon.guesses
    assert len([each for each in lexicon.warnings if "ij is one tile" not in each]) <= 2


def test_debians_french_list_has_one_warning():
    (warning,) = load_lexicon(words=installed("/usr/share/dict/french"), language="fr").warnings
    assert re.search(r"skipped \d\d entries .* such as '.{5}'", warning)

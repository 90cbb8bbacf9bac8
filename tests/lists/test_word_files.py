"""Word files as people save them."""

import codecs
import gzip
import os
import subprocess
import sys
import threading
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilewise._reading import text
from tilewise._reading.text import decode
from tilewise._util.errors import TilewiseError
from tilewise._words import load_lexicon
from tilewise._words.files import reader, userlist

THREE = ("audio", "crane", "slate")


def load(content, **options):
    return load_lexicon(words=content.encode() if isinstance(content, str) else content, **options)


def weights(lexicon):
    return dict(zip(lexicon.secrets, lexicon.weights, strict=True))


def test_a_file_as_windows_saves_it(tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes(codecs.BOM_UTF8 + b"crane\r\nSLATE\r\n\r\nslate \r\nab1de\r\n")
    lexicon = load_lexicon(words=path)
    assert lexicon.secrets == ("crane", "slate")
    assert lexicon.warnings == (f"{path}, line 5: skipped 'ab1de': '1' is not a letter",)
    assert lexicon.description == "2 words from words.txt"


@pytest.mark.parametrize(
    "content",
    [
        "crane\nslate\naudio",
        "crane\rslate\raudio\r",
        "crane\r\r\nslate\r\r\naudio\r\r\n\x1a",
        "crane, slate, audio,",
        "crane slate audio\x1a",
        "crane;slate;audio",
        "crane\tslate\taudio",
        "crane slate\u00a0audio",
        "crane, slate;audio\tcrane slate",
        "crane\nslate\naudio crane\nslate\n",
        "crane,,\nslate,,\n,,\naudio,,\n",
        '"crane","slate","audio"',
        '"crane" "slate" "audio"',
        '"crane, slate, audio"',
        "'crane'\n‘slate’\n“audio”",
        "['crane', 'slate', 'audio',]",
        "[\n  'crane',\n  'slate',\n  'audio'\n];",
        '["crane", "Slate", "audio"]',
        'const words = ["crane", "slate", "audio"];',
        '[["crane", "slate"], ["audio"]]',
        '{"title": "mine", "version": 2, "words": ["crane", "slate", "audio"]}',
        '{"crane": "a bird", "slate": "a rock", "audio": "sound"}',
        '[{"word": "crane"}, {"word": "slate"}, {"word": "audio"}]',
        "# my words\ncrane # a large bird\n  slate\n// other\naudio\n#extra",
        "- crane\n- slate\n- audio",
        "1. crane\n2. slate\n3. audio",
        "word\ncrane\nslate\naudio",
        "word,notes\ncrane,large\nslate,rocks\naudio,sound",
        'word,definition\ncrane,"a bird,\nquite large"\nslate,stone\naudio,sound',
        "crane,a large bird\nslate,a rock\naudio,a sound",
        "crane - a large bird\nslate - a rock\naudio - a sound",
        "id,word\n7,crane\n2,slate\n40,audio",
        "word,rank\ncrane,3\nslate,1\naudio,2",
        "2021-06-19,crane\n2021-06-20,slate\n2021-06-21,audio",
        "cra\u00adne\n\u200bslate\nＡＵＤＩＯ",
    ],
)
def test_layouts_of_plain_words(content):
    lexicon = load(content)
    assert (lexicon.secrets, lexicon.weights, lexicon.warnings) == (THREE, (1, 1, 1), ())


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("My great words\n\ncrane\nslate\naudio", "line 1: skipped 'My great words'"),
        ("Daily words\ncrane\nslate\naudio", "title"),
        ("Top 100\ncrane\nslate\naudio", "title"),
        ("Five letter words\ncrane slate audio", "title"),
        ("Saved by Peter today\ncrane, slate, audio", "title"),
        ("Birds:\ncrane\nslate\naudio", "title"),
        ("[Words]\ncrane\nslate\naudio", "line 1"),
        ("words\ncrane\nslate\naudio", "header"),
        ("Words\naudio\ncrane\nslate", "header"),
        ("My list,,\nWords,,\ncrane,,\nslate,,\naudio,,", "header"),
        ("crane\nice cream\nslate\naudio", "line 2: skipped 'ice cream'"),
        ("crane\nit's\nslate\naudio", "line 2"),
        ("crane 5\nslate\naudio", "skipped '5'"),
        ("crane,slate,12345,audio", "'12345'"),
        ("crane\ncat\nslate\nbanana\naudio", "2 words not of 5 letters (lines 2, 4)"),
        ("3\ncrane/DSMG\nslate/S\tpo:noun\naudio", "Hunspell"),
        ("1,crane\n2,slate\n3,audio", "row numbers"),
        ("crane 1\nslate 2\naudio 3", "row numbers, not weights, so the words are equally likely"),
        ('{"crane": 0, "slate": 1, "audio": 2}', "row numbers"),
        ("crane,0,5\nslate,1,5\naudio,2,5", "column 2 for row numbers"),
        ("answers,guesses\ncrane,pious\nslate,mount\naudio,mount", "column 'answers' alone"),
        ('["crane", 5, null, "slate", "audio"]', "item 2"),
        ('word,note\ncrane,"two\nlines"\nab1de,x\nslate,y\naudio,z', "line 4"),
        ("crane\n" * 30 + "\x1b[31mred\nslate\naudio", "\\x1b"),
    ],
)
def test_what_is_left_out_is_reported(content, warning):
    lexicon = load(content)
    assert (lexicon.secrets, lexicon.weights) == (THREE, (1, 1, 1))
    assert warning in "\n".join(lexicon.warnings)


@pytest.mark.parametrize(
    "content",
    [
        "words\nworld\nworms",
        "crane\nwords\ncount",
        "words,crane,count",
        "words count crane\nslate audio pious",
        "words,crane\nslate,audio",
    ],
)
def test_words_that_could_be_headers_are_kept_where_they_are_not(content):
    assert set(load(content).secrets) == set(content.replace(",", " ").split())


@pytest.mark.parametrize(
    "content",
    [
        "crane,6\nslate,3\naudio,1",
        "crane 600\nslate   300\naudio 100",
        "    60 crane\n    30 slate\n    10 audio",
        "crane: 6\nslate: 3\naudio: 1",
        "words,count\ncrane,6\nslate,3\naudio,1",
        "Words Count\ncrane 6\nslate 3\naudio 1",
        "count\twords\n6\tcrane\n3\tslate\n1\taudio",
        "Wort;Häufigkeit\ncrane;0,6\nslate;0,3\naudio;0,1",
        "sep=;\nword;weight\ncrane;1,5\nslate;0,75\naudio;0,25",
        'word,weight\n"crane","0,6"\n"slate","0,3"\n"audio","0,1"',
        "crane 0,6\nslate 0,3\naudio 0,1",
        "crane,6e-7\nslate,3E-07\naudio,.0000001",
        "crane,60%\nslate,30 %\naudio,10%",
        'crane,"1,200,000"\nslate,"600,000"\naudio,"200,000"',
        "crane;1.200,60\nslate;600,30\naudio;200,10",
        "crane;1 200\nslate;600\naudio;200",
        "crane\t1\u202f200\nslate\t600\naudio\t200",
        "crane,6.000\nslate,3.000\naudio,1.000",
        "crane,1.500\nslate,0.750\naudio,0.250",
        "rank,word,pos,length,freq\n1,crane,n,5,6\n2,slate,n,5,3\n3,audio,a,5,1",
        ",word,count\n0,crane,6\n1,slate,3\n2,audio,1",
        "1\tcrane\t6\n2\tslate\t3\n3\taudio\t1",
        "| word | count |\n|---|---|\n| crane | 6 |\n| slate | 3 |\n| audio | 1 |",
        "word,count\ncrane,6\nword,count\nslate,3\naudio,1\naudio,1",
        '{"crane": 1.500, "slate": 0.75, "audio": 0.25}',
        '```json\n// mine\n{"crane": 6, "slate": 3, "audio": 1,}\n```',
        "word,weight\ncrane，０．６\nslate,0.3\naudio,0.1",
        "rank,word,count\n#N/A,crane,6\n2,slate,3\n3,audio,1",
        '{"crane": "1200", "slate": "600.0", "audio": "200"}',
        '{"crane": "60%", "slate": 30, "audio": "10"}',
        'word,count,note\ncrane,6,"tall\nslate,3,\naudio,1,loud"',
        "#,word,count\n1,crane,6\n2,slate,3\n3,audio,1",
        '[["crane", 6], ["slate", 3], ["audio", 1]]',
        '[["crane", "6"], ["slate", "3"], ["audio", "1"]]',
        '{"word": "crane", "n": 1, "count": 6}\n{"word": "slate", "count": 3}\n'
        '{"word": "audio", "count": 1}',
    ],
)
def test_layouts_of_weights(content):
    lexicon = load(content)
    assert (weights(lexicon), lexicon.warnings) == ({"crane": 6, "slate": 3, "audio": 1}, ())
    assert ", weighted by column " in lexicon.description


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        ("Great words\n\nword,count\ncrane,6\nslate,3\naudio,1", "title"),
        ("Title,,\nSaved,2024,\n,,\nword,count,\ncrane,6,\nslate,3,\naudio,1,", "line 2"),
        ("Top 100 words\ncrane 6\nslate 3\naudio 1", "title"),
        ("Birds\nword;count\ncrane;6\nslate;3\naudio;1", "title"),
        ("Words\ncrane,6\nslate,3\naudio,1", "title"),
        ("entry,value\ncrane,6\nslate,3\naudio,1", "column 'value' for weights"),
        ("word,count\ncrane,6\nslate,3\naudio,1\nTotal,10", "sum"),
        ("word,weight\ncrane,0,6\nslate,0,3\naudio,0,1", "0,6 as one number"),
        ("crane,0,6\nslate,0,3\naudio,0,1", "0,6 as one number"),
        ('crane,"1,200"\nslate,600\naudio,200', "read 1,200 as 1200 (line 1)"),
        ("crane;1.200\nslate;600\naudio;200", "read 1.200 as 1200"),
        ("crane,4\nCrane,2\nslate,3\naudio,1", "added up (line 2)"),
        ("crane,6\npious,-2\nslate,3\naudio,1", "line 2: skipped 'pious -2': its weight is neg"),
        ("word,count\npious,many\ncrane,6\nslate,3\naudio,1", "line 2: skipped 'pious many'"),
        ("crane,6\npious,many\nslate,3\naudio,1", "not a number"),
        ("crane,6\npious,inf\nslate,3\naudio,1\nmount,1e999", "not a finite number"),
        ("crane 6\nnew haven 9\nslate 3\naudio 1", "line 2"),
    ],
)
def test_doubtful_weights_are_reported(content, warning):
    lexicon = load(content)
    assert weights(lexicon) == {"crane": 6, "slate": 3, "audio": 1}
    assert warning in "\n".join(lexicon.warnings)


def test_a_header_makes_weights_of_row_numbers():
    rising = {"audio": 1, "crane": 2, "slate": 3}
    assert weights(load("word,weight\naudio,1\ncrane,2\nslate,3")) == rising


@pytest.mark.parametrize("nothing", [",0", ",", "", ",NaN", ",#N/A"])
@pytest.mark.parametrize("line", [1, 3])
def test_a_word_without_weight_is_the_least_likely(nothing, line):
    lines = ["crane,6", "slate,3"]
    lines.insert(line - 1, "audio" + nothing)
    lexicon = load("\n".join(lines))
    assert weights(lexicon) == {"crane": 2000, "slate": 1000, "audio": 1}
    assert lexicon.likely == 2
    assert f"least likely (line {line})" in lexicon.warnings[0]


def test_a_header_makes_a_table_however_few_the_weights():
    lexicon = load("word,count\ncrane,10\nslate,\naudio,\npious")
    assert weights(lexicon) == {"crane": 1000, "audio": 1, "pious": 1, "slate": 1}


@given(st.lists(st.floats(0, 1e300), min_size=3, max_size=3))
def test_any_weights_fit_and_keep_their_shares(numbers):
    lexicon = load_lexicon(words=dict(zip(THREE, numbers, strict=True)))
    assert min(lexicon.weights) >= 1
    assert sum(lexicon.weights) < 2**40
    assert lexicon.secrets == tuple(sorted(THREE, key=lambda word: -weights(lexicon)[word]))
    if all(numbers):
        total = sum(map(Fraction, numbers))
        shares = [weights(lexicon)[word] / sum(lexicon.weights) for word in THREE]
        exact = [float(Fraction(number) / total) for number in numbers]
        assert shares == pytest.approx(exact, abs=1e-9)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("words", [("cañon", "crane"), ("вечер", "слово")])
def test_unicode_needs_no_option_and_ignores_a_legacy_one(encoding, words):
    content = "\r\n".join(words).encode(encoding)
    assert load(content).secrets == load(content, encoding="cp1252").secrets == words


@pytest.mark.parametrize(
    ("words", "encoding", "language"),
    [
        (("audio", "cañon", "señor"), "cp1252", None),
        (("audio", "größe", "übers"), "cp850", "de"),
        (("audio", "cañon", "élève"), "mac-roman", None),
        (("kalem", "çığır", "ışıma"), "cp1254", "tr"),
        (("вечер", "слово"), "cp1251", None),
    ],
)
def test_a_legacy_file_is_read_and_its_encoding_named(words, encoding, language):
    content = "\n".join(words).encode(encoding)
    found, told = load(content, language=language), load(content, encoding=encoding)
    assert found.secrets == told.secrets == words
    assert f"read as {encoding}" in found.warnings[0]
    assert told.warnings == ()


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("before", [0, 1, 50_000])
def test_one_accent_in_a_tiny_or_nearly_ascii_file(encoding, before):
    assert "señor" in load(("crane\n" * before + "señor").encode(encoding)).secrets


def test_the_language_narrows_the_encodings():
    assert load("città\nperò".encode("cp1252"), language="it").secrets == ("citta",)


def test_the_bundled_lists_need_no_reader():
    program = (
        "import sys, tilewise; tilewise.Game(puzzle='2026-03-01'); tilewise.Game(words='nerdle');"
        "sys.exit(bool({'chardet', 'dateutil'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (codecs.BOM_UTF8 + b" \r\n# nothing\n", "is empty"),
        (b"[]", "is empty"),
        (b'{"other": []}', "is empty"),
        (b"a\nb\nincomprehensibilities", "no words of 2 to 15 letters"),
        (b"words,count\n", "is empty"),
        (b"12345\n67890", "no usable words; line 1"),
        (b"crane,-1.5\nslate,-2.5", "negative"),
        (b"\x00\x01\x02\x03", "binary"),
        (bytes(range(256)) * 4, "binary"),
        (b"crane\nslate\n\0\0\0\0", "binary"),
        (b"crane\nslate\0\nmount\nfive\n", "binary"),
        (b"cr\0ane\nslate\nmount\n", "binary"),
        (b"crane\rsl\0ate\rmount\r", "binary"),
        (b"cranes\n\0slate\nmount\n", "binary"),
        (b"crane\nmo\0\nslate\nmount\n", "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (gzip.compress(b"crane", mtime=0), "unpack"),
        (b"crane\r\nsl\x01te\r\nmount", "control code in line 2"),
        (b"%PDF-1.4\ncrane", "binary"),
        (b"PK\x03\x04rest", "as CSV"),
        (b"{\\rtf1 crane}", "rich text"),
        (b"<!DOCTYPE html><p>Error found here</p>", "web page"),
        ("crane\nslate".encode("utf-16")[:-1], "cut short"),
        (b'["crane",\n"sla', r"not valid JSON \(line 2"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"answers": ["crane"], "allowed": ["slate"]}', "several lists"),
        (b"crane,5,70\nslate,9,31\naudio,2,11", "columns 2 and 3 both hold numbers"),
        (b"cat\nbanana\ndog\ncherry", "no words of 5 letters, only of 3, 6: choose with --length"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(TilewiseError, match=cause):
        load(content)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["ગુજરાત\nભારત\nપાણી\n", "上下左右\n天上人间", "łabno\nkotek\n"])
def test_unmarked_utf_16_whose_letters_hold_the_byte_of_a_line_feed(text, encoding):
    assert decode(text.encode(encoding)).text == text


PIECES = [*"\n\n,,;\t \"'#[]{}:|-/.0é", "crane", "slate", "word", "count", "12", "1,234", "1e9"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text() | st.binary())
def test_any_content_gives_words_or_a_clear_error(content):
    try:
        lexicon = load(content)
    except TilewiseError:
        return
    assert {len(word) for word in lexicon.guesses} == {lexicon.length}
    assert all(warning.isprintable() for warning in lexicon.warnings)


def test_a_one_word_title_does_not_make_the_lengths_mixed():
    lexicon = load("Vocabulary\nbanana\ncherry\norange")
    assert (lexicon.length, len(lexicon.secrets)) == (6, 3)
    assert "(line 1)" in lexicon.warnings[0]


def test_many_skipped_entries_take_one_line():
    assert len(load("crane\nslate\n" * 9 + "ab1de\n" * 10).warnings) == 10
    (warning,) = load("crane\n" + "ab1de\n" * 500).warnings
    assert warning.startswith("the file: skipped 500 entries (lines 2, 3, 4, 5, 6, ...), such as")


def test_a_dictionary_is_silent_about_other_lengths():
    longer = [f"{a}{b}-jour\n{a}{b}jour" for a in "abcd" for b in "efgh"]
    assert load("\n".join([*longer, *THREE])).warnings == ()
    (warning,) = load("\n".join([*longer, *THREE, "à-pic", "ci-gî"])).warnings
    assert "skipped 2 entries (lines 36, 37), such as 'à-pic'" in warning


def test_missing_files_and_folders_are_named(tmp_path):
    with pytest.raises(TilewiseError, match=r"cannot read .*absent\.txt: no such file"):
        load_lexicon(words=tmp_path / "absent.txt")
    with pytest.raises(TilewiseError, match="it is a folder"):
        load_lexicon(words=tmp_path)
    with pytest.raises(TilewiseError, match="unknown encoding 'rot13'"):
        load("crane", encoding="rot13")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_reads_like_a_file(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    writer = threading.Thread(target=pipe.write_text, args=["crane slate audio"], daemon=True)
    writer.start()
    assert load_lexicon(words=pipe).secrets == THREE


def test_limits(monkeypatch, tmp_path):
    path = tmp_path / "huge.txt"
    with path.open("wb") as file:
        file.truncate(text.MAX_BYTES + 1)
    with pytest.raises(TilewiseError, match="limit of 32 MB"):
        decode(path)
    with pytest.raises(TilewiseError, match="limit of 1,000,000 words"):
        load(b"ab\n" * (reader.MAX_LINES + 1))
    monkeypatch.setattr(userlist, "MAX_WORDS", 2)
    with pytest.raises(TilewiseError, match="limit of 2 words"):
        load_lexicon(words=THREE)


def test_an_alphabet_past_the_limit_is_refused():
    letters = [
        char
        for char in map(
            chr, [*range(0x4E00, 0x9FA0), *range(0xAC00, 0xD7A0), *range(0x20000, 0x2A6D0)]
        )
        if char.isalpha()
    ][-66_000:]
    words = ["".join(letters[start : start + 10]) for start in range(0, len(letters), 10)]
    with pytest.raises(TilewiseError, match="65,000 letters"):
        load_lexicon(words=words)
    assert len(load_lexicon(words=words[-6000:]).alphabet) == 60_000

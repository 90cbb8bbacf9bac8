"""Which numbers beside a word are weights, and which list in a file is meant."""

import json
from datetime import date, timedelta

import pytest

from tilewise import Game, TilewiseError
from tilewise._words import bundled, load_lexicon

THREE = ("audio", "crane", "slate")
ARITHMETIC = "0123456789+-*/="


def load(content, **options):
    return load_lexicon(words=content.encode(), **options)


def weights(lexicon):
    return dict(zip(lexicon.secrets, lexicon.weights, strict=True))


PAST_ANSWERS = [
    "CRANE 502 11/03/22\nSLATE 501 11/02/22\nAUDIO 500 11/01/22",
    "CRANE 502 11/03/22\nSLATE 501 11/02/22\nAUDIO 500a 11/01/22",
    "AUDIO 500a 11/01/22\nSLATE 501 11/02/22\nCRANE 502 11/03/22",
    "AUDIO 17 06.07.2021\nCRANE 502 03.11.2022\nSLATE 301 16.04.2022",
    "CRANE 502\nSLATE 501\nAUDIO 500",
    "CRANE 502\nSLATE 501\nAUDIO 500a",
    "194 (Dec 30): CRANE\n195 (Dec 31): SLATE\n196 (Jan 1): AUDIO",
    '{"CRANE": [{"day": 502}], "SLATE": [{"day": 501}], "AUDIO": [{"day": 7}]}',
    '{"about": {"author": "me", "count": 3}, "list": ["crane", "slate", "audio"]}',
    "502,crane\n501,slate\n500,audio",
    "CRANE\t1,502\nSLATE\t1,501\nAUDIO\t1,500",
    "Dec 30 2021 Day 194 CRANE\nDec 31 2021 Day 195 SLATE\nJan 01 2022 Day 196 AUDIO",
    "Dec 30 2021 194 CRANE\nDec 31 2021 195 SLATE\nJan 01 2022 196 AUDIO",
    "March 30, 2022: CRANE\nMarch 31, 2022: SLATE\nApril 1, 2022: AUDIO",
    "Thursday 3rd November - crane\nFriday 4th November - slate\nSat 5th November - audio",
    "Wordle 502 - Nov 3, 2022 - CRANE\nWordle 501 - Nov 2, 2022 - SLATE\n"
    "Wordle 500 - Nov 1, 2022 - AUDIO",
    "Nov 3 (#502): CRANE\nNov 2 (#501): SLATE\nNov 1 (#500): AUDIO",
    "#502 CRANE\n#17 SLATE\n#300 AUDIO",
    "Wordle #1,502: CRANE\nWordle #1,501: SLATE\nWordle #1,400: AUDIO",
    "Day 0 crane\nDay 1 slate\nDay 2 audio",
    "2021,12,30,crane\n2021,12,31,slate\n2022,1,1,audio",
    "2021-12-30 08:15:00 crane\n2021-12-31 09:00:00 slate\n2022-01-01 23:59:59 audio",
    "crane,2021-12-30T08:15:00Z\nslate,2021-12-31T08:15:00Z\naudio,2022-01-01T08:15:00Z",
    "crane,502,44868\nslate,510,44876\naudio,403,44769",
    "crane,5.02E+02,2022-11-03\nslate,5.10E+02,2022-11-11\naudio,5.11E+02,2022-11-12",
    "crane 2021\nslate 2023\naudio 2021",
    "crane 20211230\nslate 20220704\naudio 20230101",
    "crane,1667980800\nslate,1668067200\naudio,1690000000",
    "crane,1667980800000\nslate,1668067200000\naudio,1690000000000",
    "1622703600.0 -16 CRANE\n1622790000.0 -15 SLATE\n1622876400.0 -14 AUDIO",
    "Date\tWordle #\tWord\n6/19/2021\t0\tcrane\n6/20/2021\t1\tslate\n6/21/2021\t2\taudio",
    "word,timestamp\ncrane,17\nslate,4\naudio,90",
    "word,number,date\ncrane,5,2021-06-24\nslate,2,2021-06-21\naudio,30,2021-07-19",
    '{"CRANE": [[502, "11/3/22"]], "SLATE": [[501, "11/2/22"]], "AUDIO": [[9, "6/28/21"]]}',
    '{"CRANE": ["2022-11-03"], "SLATE": ["Nov 2, 2022"], "AUDIO": []}',
    '{"CRANE": 502, "SLATE": 501, "AUDIO": 500}',
    '{"crane": {"day": 502}, "slate": {"day": 7}, "audio": {"day": 30}}',
    '{"crane": {"word": "crane"}, "slate": {"word": "slate"}, "audio": {"word": "audio"}}',
    '{"2022-11-03": "crane", "2022-11-04": "slate", "2022-11-05": "audio"}',
    '{"502": {"solution": "crane"}, "7": {"solution": "slate"}, "8": {"solution": "audio"}}',
    'let answers = [{"number": 508, "word": "crane", "epoch": 1667980800},\n'
    '{"number": 509, "word": "slate", "epoch": 1668067200},\n'
    '{"number": 510, "word": "audio", "epoch": 1668153600}];\nexport default answers;',
]


@pytest.mark.parametrize("content", PAST_ANSWERS)
def test_puzzle_numbers_years_and_timestamps_are_no_weights(content):
    lexicon = load(content)
    assert weights(lexicon) == dict.fromkeys(THREE, 1)
    assert "weighted" not in lexicon.description
    assert not any("skipped" in warning for warning in lexicon.warnings)


@pytest.mark.parametrize(
    "content",
    [
        *PAST_ANSWERS,
        "crane,5,70\nslate,9,31\naudio,2,11",
        "crane,-1\nslate,many\naudio,3\naudio,4",
        "word,count\ncrane,\nslate,0\naudio,1e999",
    ],
)
def test_every_word_is_excluded_whatever_stands_beside_it(content):
    lexicon = load_lexicon(words=[*THREE, "mount"], exclude=content.encode())
    assert lexicon.secrets == ("mount",)
    assert not any("skipped" in warning or "weight" in warning for warning in lexicon.warnings)


@pytest.mark.parametrize("order", [sorted, reversed, list])
@pytest.mark.parametrize("form", ["{w} {n}", "{w} {n} {d:%m/%d/%y}", "{d:%b %d %Y} Day {n} {w}"])
def test_a_long_history_in_any_order(form, order):
    words = [*bundled.original_answers().words[::4], "march", "decay"]
    days = [(word, n, date(2021, 6, 19) + timedelta(n)) for n, word in enumerate(words[::-1])]
    lexicon = load("\n".join(form.format(w=w.upper(), n=n, d=d) for w, n, d in order(days)))
    assert weights(lexicon) == dict.fromkeys(words, 1)


@pytest.mark.parametrize(
    ("content", "column"),
    [
        ("crane 600\nslate 300\naudio 100", "2"),
        ("600 crane\n300 slate\n100 audio", "1"),
        ("word,count\ncrane,6\nslate,3\naudio,1", "'count'"),
        ("crane 2008 6\nslate 2008 3\naudio 2009 1", "3"),
        ("crane 6 2024-01-05\nslate 3 2024-01-06\naudio 1 2024-01-07", "2"),
        ("crane 502 11/03/22 60\nslate 501 11/02/22 30\naudio 500 11/01/22 10", "4"),
        ('{"crane": {"count": 6}, "slate": {"count": 3}, "audio": {"count": 1}}', "'count'"),
    ],
)
def test_a_count_is_still_a_weight_and_its_column_is_named(content, column):
    game = Game(words=content.encode())
    assert game.boards[0].chances == {"crane": 0.6, "slate": 0.3, "audio": 0.1}
    assert game.lists == f"3 given words, weighted by column {column}"
    assert Game(words=content.encode(), common=1).lists.endswith(f"by column {column}")


def test_a_header_makes_weights_of_any_numbers():
    assert weights(load("word,weight\ncrane,2021\nslate,2020")) == {"crane": 2021, "slate": 2020}


def test_points_that_count_down_to_one_are_weights():
    words = bundled.original_answers().words[:40]
    points = {word: 40 - rank for rank, word in enumerate(words)}
    assert weights(load("\n".join(f"{word} {n}" for word, n in points.items()))) == points


def test_months_with_counts_are_no_dates():
    assert weights(load("march 12\napril 3")) == {"march": 4, "april": 1}


SEVERAL = [
    json.dumps({"common": ["crane"], "other": ["aahed"]}),
    json.dumps({"common": {"crane": 3}, "other": {"aahed": 1}}),
    json.dumps({"version": 2, "en": {"common": ["crane"], "other": ["aahed"]}}),
    json.dumps({"common": [{"word": "crane"}], "other": [{"word": "aahed"}]}),
    json.dumps({"common": {"words": ["crane"]}, "other": {"words": ["aahed"]}}),
    "const common = ['crane'];\nexport const other: string[] = [\n'aahed',\n];",
]


@pytest.mark.parametrize("content", SEVERAL)
def test_key_picks_one_of_several_lists(content):
    with pytest.raises(TilewiseError, match=r"several lists \('common', 'other'\).*--key"):
        load(content)
    with pytest.raises(TilewiseError, match=r"no one of them is 'rare'.*--key"):
        load(content, key="rare")
    assert load(content, key="common").secrets == ("crane",)
    assert Game(words=content.encode(), key="other").candidates == ("aahed",)


def test_lists_with_a_word_in_common_are_still_lists():
    with pytest.raises(TilewiseError, match="several lists"):
        load('{"early": {"crane": 3, "slate": 1}, "later": {"crane": 1, "audio": 2}}')


def test_key_may_be_a_path_or_a_column():
    nested = json.dumps({"en": {"5": ["crane"]}, "es": {"5": ["libro"]}})
    assert load(nested, key="es.5").secrets == load(nested, key="es").secrets == ("libro",)
    assert load("answers,guesses\ncrane,pious\nslate,pious", key="guesses").secrets == ("pious",)


@pytest.mark.parametrize("words", [None, b"crane", b'{"words": ["crane"]}'])
def test_a_key_that_picks_nothing_is_refused(words):
    with pytest.raises(TilewiseError, match="no file given has a list named 'common'"):
        load_lexicon(words=words, key="common")


@pytest.mark.parametrize(
    ("content", "option"),
    [
        ("12+35=47\n52-34=18\n", "0123456789+-="),
        ("equation\n12+35=47\n52-34=18\n", "0123456789+-="),
        ("equation,count\n12+35=47,3\n9*8-2=70,1\n", "'0123456789*+-='"),
        ("12+35=47 3\n96/2-1=4 1\n", "0123456789+-/="),
        ('["12+35=47", "52-34=18"]', "0123456789+-="),
        ("10007\n10009\n", "0123456789"),
        ('{"classic": ["12+35=47", "52-34=18"]}', "0123456789+-="),
        ("[10007, 10009]", "0123456789"),
    ],
)
def test_a_file_of_symbols_names_them_and_the_option(content, option):
    with pytest.raises(TilewiseError) as refusal:
        load(content)
    assert str(refusal.value).endswith(f"add --tiles {option}")
    assert len(load(content, tiles=option.strip("'")).secrets) == 2


PLAIN_LAYOUTS = [
    "{0}\n{1}\n{2}",
    "{0}, {1}, {2}",
    "{0},{1},{2}",
    "{0} {1} {2}",
    '"{0}";"{1}";"{2}"',
    "# mine\n{0} # first\n{1}\n{2}",
    "1. {0}\n2. {1}\n3. {2}",
    "id,word\n1,{0}\n2,{1}\n3,{2}",
    "2022-01-20 {0}\n2022-01-21 {1}\n2022-01-22 {2}",
    '["{0}", "{1}", "{2}"]',
    '[{{"word": "{0}"}}, {{"word": "{1}"}}, {{"word": "{2}"}}]',
    '{{"name": "mine", "entries": ["{0}", "{1}", "{2}"]}}',
]
WEIGHTED_LAYOUTS = [
    "{0},6\n{1},3\n{2},1",
    "{0} 600\n{1} 300\n{2} 100",
    "{0}\t0.6\n{1}\t0.3\n{2}\t0.1",
    "{0};0,6\n{1};0,3\n{2};0,1",
    "{0} 0,6\n{1} 0,3\n{2} 0,1",
    "60 {0}\n30 {1}\n10 {2}",
    "{0},24000\n{1},12000\n{2},4000",
    "word,weight\n{0},60000\n{1},30000\n{2},10000",
    "entry,count,checked\n{0},6e2,yes\n{1},3e2,yes\n{2},1e2,yes",
    "count,entry\n60000,{0}\n30000,{1}\n10000,{2}",
    '{{"{0}": 6, "{1}": 3, "{2}": 1}}',
    '[["{0}", 60], ["{1}", 30], ["{2}", 10]]',
]
GAMES = [
    (("10007", "25693", "99991"), {"tiles": "0123456789"}),
    (("12+35=47", "52-34=18", "96/8/2=6"), {"tiles": ARITHMETIC}),
    (("cath", "llyfr", "llwyd"), {"tiles": "ll"}),
    (("ijzers", "kaart", "radijs"), {"language": "nl"}),
    (("바람", "사람", "하늘"), {"language": "ko"}),
]


@pytest.mark.parametrize(("words", "options"), GAMES)
@pytest.mark.parametrize("layout", PLAIN_LAYOUTS + WEIGHTED_LAYOUTS)
def test_words_of_any_tiles_in_every_layout(layout, words, options):
    lexicon = load(layout.format(*words), **options)
    expected = (6, 3, 1) if layout in WEIGHTED_LAYOUTS else (1, 1, 1)
    assert weights(lexicon) == dict(zip(words, expected, strict=True))
    assert lexicon.warnings == () or "checked" in layout


def test_an_equation_without_a_weight_is_no_header():
    lexicon = load("equation,weight\n12+35=47,NaN\n52-34=18,3\n9*8-2=70,1", tiles=ARITHMETIC)
    assert lexicon.secrets == ("52-34=18", "9*8-2=70", "12+35=47")


def test_words_with_letters_and_digits_keep_their_weights():
    assert weights(load("crane,600\nsl4te,300", tiles="0123456789")) == {"crane": 2, "sl4te": 1}


@pytest.mark.parametrize("content", ["word,count\n,6\n,3", "date;id\n2022-11-03;5\n2022-11-04;6"])
def test_a_table_without_words_is_refused(content):
    with pytest.raises(TilewiseError, match="no column of words"):
        load(content)


def test_two_columns_of_possible_words_are_reported():
    lexicon = load("10007,20011\n10009,30011", tiles="0123456789")
    assert len(lexicon.secrets) == 4
    assert "add the header word,weight" in lexicon.warnings[0]


def test_rows_of_numbers_of_mixed_lengths_are_words():
    rows = "9941 9949 9967 9973 10007\n10009 10037 10039 10061 10067"
    assert len(load(rows, tiles="0123456789", length=5).secrets) == 6


def test_equations_as_they_are_typeset():
    lexicon = load("12 + 35 = 47\n9 × 8 − 2 = 70\n96 ÷ 12 = 8", tiles=ARITHMETIC, length=8)
    assert lexicon.secrets == ("12+35=47", "9*8-2=70")


@pytest.mark.parametrize(
    ("words", "tiles"),
    [
        (("#c#", "c#d"), "#"),
        (("a;b", "c|d"), ";|"),
        (("-.-", "..-"), ".-"),
        (("1:2", "3:4"), ":1234"),
    ],
)
def test_a_tile_loses_its_usual_meaning(words, tiles):
    assert load("# mine\n" + "\n".join(words), tiles=tiles).secrets == words


@pytest.mark.parametrize("content", ['{"primes": [10007, 10009]}', '{"codes": ["01234", "56789"]}'])
def test_a_list_of_numbers_is_not_taken_for_its_name(content):
    with pytest.raises(TilewiseError, match="--tiles"):
        load(content)


def test_one_record_is_one_word():
    assert load('{"id": 1, "solution": "crane", "print_date": "2022-11-03"}').secrets == ("crane",)


def test_a_number_in_brackets_makes_no_title_of_its_line():
    assert weights(load("crane (12)\nslate (3)")) == weights(load("crane\nslate"))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("crane,FALSE", "crane"),
        ("CRANE,FALSE\nSLATE,FALSE", "crane slate"),
        ("TRUE;crane\nFALSE;slate", "crane slate"),
        ("word,used\ncrane,False\nslate,False", "crane slate"),
        ('[["crane", false], ["slate", false]]', "crane slate"),
        ("audio,green\ncrane,green\nslate,green", "audio crane slate"),
        ("crane,false", "crane false"),
        ("crane,FALSE\nFALSE,FALSE\nslate,TRUE", "crane false slate"),
        ("crane,false\nslate,audio", "audio crane false slate"),
    ],
)
def test_a_column_of_ticks_or_labels_holds_no_words(content, words):
    assert load(content).secrets == tuple(words.split())

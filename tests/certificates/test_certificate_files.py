"""The file: its first version stays readable, and what is damaged or foreign is refused."""

import hashlib

import pytest

from tilewise import Game, TilewiseError, Tree, optimal, verify
from tilewise._trees.certificate import format as file_format

WORDS = ["batch", "catch", "hatch", "latch", "match", "patch", "blimp"]
TREE = Tree(
    path.split(",")
    for path in [
        "blimp",
        "blimp,batch",
        "blimp,latch",
        "blimp,match",
        "blimp,patch",
        "blimp,catch",
        "blimp,catch,hatch",
    ]
)
VERSION_1 = b"""\
tilewise certificate 1
guesses a2ebf1966b9b6ad75dcd2a9dbfb54d47afd60527ccb555b5365108156e8b3af1
answers 23b716f3b46a32def781bbd00041016a488293d55317353cc8c40c16507fae5d
mode normal
scoring standard
limit 6
clues
opener
14
sha256 7650c1a47bbc8092379b7ff4edff1816150477f8a40a90fd424d49dc8300418f
"""
VERSION_1_FULL = b"""\
tilewise certificate 1
guesses 99a96a4b8e2fa4f88d769e1a28a3103e52c8f6781318c491fd75a7e1cafdde8a
answers 67b4d02abc277dd9ea49842f0419749e67d250848c2d6fc7989f6646ea569e59
mode hard
scoring standard
limit 6
clues wiver=.....
opener sound
never
never sound=..... family batch 1
sha256 1cf59edd10de25dccb53a4ae5a33016a5cd627e47f76ceb694957fcc96e5f19c
"""


def check(data, **options):
    return verify(Game(**{"words": WORDS, **options}), TREE, certificate=data)


def resealed(old, new):
    body = VERSION_1[: VERSION_1.index(b"sha256")].replace(old, new)
    return body + b"sha256 " + hashlib.sha256(body).hexdigest().encode()


def test_version_1_with_every_kind_of_line():
    game = Game(words=[*WORDS[:-1], "mound", "pound", "sound"], mode="hard").after("wiver=.....")
    assert verify(game, None, certificate=VERSION_1_FULL).certified == "no strategy for its opener"


def test_version_1_is_written_and_read(tmp_path):
    optimal(Game(words=WORDS), certificate=tmp_path / "proof")
    assert (tmp_path / "proof").read_bytes() == VERSION_1
    assert check(VERSION_1).certified == "optimal"
    for key, lines in ("guesses", sorted(WORDS)), ("answers", [f"{w} 1" for w in sorted(WORDS)]):
        digest = hashlib.sha256("".join(f"{line}\n" for line in lines).encode()).hexdigest()
        assert f"\n{key} {digest}\n".encode() in VERSION_1


@pytest.mark.parametrize(
    "data",
    [
        VERSION_1.replace(b"\n", b"\r\n"),
        VERSION_1.replace(b"\n", b"\r"),
        VERSION_1.replace(b"\n", b"  \n"),
        VERSION_1.decode().encode("utf-8-sig"),
        VERSION_1.decode().encode("utf-16"),
        VERSION_1.rstrip(),
        VERSION_1 + b"\n\n",
    ],
    ids=["crlf", "cr", "spaces", "bom", "utf-16", "no last newline", "blank lines at the end"],
)
def test_saving_it_again_does_no_harm(data):
    assert check(data).certified == "optimal"


def test_every_changed_byte_and_every_cut_is_noticed():
    for place in range(len(VERSION_1) - 1):
        flipped = VERSION_1[:place] + bytes([VERSION_1[place] ^ 64]) + VERSION_1[place + 1 :]
        for data in flipped, VERSION_1[:place]:
            with pytest.raises(TilewiseError, match=r"^the certificate: "):
                check(data)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"blimp,batch\n", "not a certificate"),
        (resealed(b"certificate 1", b"certificate 2"), "format '2' is not known"),
        (resealed(b"mode", b"made"), "line 4 is damaged: it should begin with 'mode'"),
        (resealed(b"\n14", b"\n-14"), "line 9 is damaged: '-14"),
        (resealed(b"\n14", b"\n" + b"9" * 5000), "line 9 is damaged"),
        (resealed(b"\n14", b"\n14 blimp=....."), "line 9 should be the main claim"),
        (resealed(b"\n14", b"\n14" + b" blimp=....." * 20_000), "line 9 is too long"),
        (VERSION_1.replace(b"\n14", b"\n15"), "do not match its checksum"),
        (resealed(b"\n14", b"\n14" * 1000), "line 10 has the same clues as an earlier claim"),
        (VERSION_1 + VERSION_1, "do not match its checksum"),
        (VERSION_1[: VERSION_1.index(b"sha256")], "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damage_is_named(data, message):
    with pytest.raises(TilewiseError, match=message):
        check(data)


def test_a_huge_or_missing_file_is_refused_unread(tmp_path):
    with pytest.raises(TilewiseError, match="cannot read"):
        check(tmp_path / "huge")
    with open(tmp_path / "huge", "wb") as file:
        file.write(VERSION_1)
        file.truncate(file_format.MOST_BYTES + 1)
    with pytest.raises(TilewiseError, match="too large"):
        check(tmp_path / "huge")


@pytest.mark.parametrize(
    ("options", "other"),
    [
        ({"words": None, "answers": WORDS, "guesses": ["climb"]}, "another list of guesses"),
        ({"words": {**dict.fromkeys(WORDS, 1), "patch": 2}}, "another answer list or weights"),
        ({"scoring": "naive"}, "scoring 'standard', not 'naive'"),
        ({"limit": 4}, "limit '6', not '4'"),
    ],
)
def test_a_certificate_for_another_game(options, other):
    verdict = check(VERSION_1, **options)
    assert (verdict.certified, verdict.certificate_fault) == (None, f"it was made for {other}")
    assert verdict.to_json()["certified"] is None

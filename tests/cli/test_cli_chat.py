"""A group chat's export gives a table of its players."""

import json
from zipfile import ZipFile

import pytest

from tilewise import Game, TilewiseError, history
from tilewise._coach.chat import chat_of
from tilewise._reading.text import decode

SMALL = Game(words=["crane", "slate"])  # The bot plays only on the daily lists.


def chat_in(text, encoding="utf-8"):
    return chat_of(SMALL, decode(text.encode(encoding)))


def share(puzzle, score):
    rows = ["🟨⬛⬛⬛🟨"] * (score - 1) + ["🟩" * 5] * (score < 7)
    return f"Wordle {puzzle:,} {score if score < 7 else 'X'}/6\n\n" + "\n".join(rows)


POSTS = [
    ("Ann", f"Morning!\n{share(1000, 3)}\nphew"),
    ("Bob", "I had Wordle in 2/6, honest"),
    ("Bob", f"Connections\nPuzzle #278\n🟨🟨🟨🟨\n🟩🟦🟩🟪\n{share(1000, 7)}\nStrands\n💡🔵🟡🔵"),
    ("Cy", share(412, 1).replace("Wordle", "Wordle (ES)")),
    ("Cy", share(80, 1).replace("Wordle ", "Bible Wordle #")),
    ("Ann", share(1000, 1)),
    ("Ann", share(1001, 2).replace(",", ".").replace("/6", "/6*")),
]


def android(posts, stamp="3/15/24, 8:52\u202fAM - "):
    notice = f"{stamp}Messages and calls are end-to-end encrypted.\n"
    return notice * 100 + "".join(f"{stamp}{name}: {text}\n" for name, text in posts)


def telegram(posts):
    messages = [
        {"type": "message", "from": name, "from_id": f"user{name}", "text": [{"text": text}, ""]}
        for name, text in posts
    ]
    service = {"type": "service", "actor": "Ann", "text": ""}
    forwarded = {"from": "Cy", "forwarded_from": "Ann", "text": share(1000, 3)}
    return json.dumps({"name": "Us", "messages": [service, *messages, forwarded]}, indent=1)


def discord(posts):
    messages = [
        {"content": text, "author": {"id": name, "name": name.lower(), "nickname": name}}
        for name, text in [*posts, ("Cy", "> " + share(1000, 3).replace("\n", "\n> "))]
    ]
    messages += [{"content": text, "author": {"id": "7"}} for text in (None, f">>> {share(9, 1)}")]
    bot = {"content": share(1000, 1), "author": {"id": "9", "name": "Scores", "isBot": True}}
    return json.dumps({"guild": {"name": "Us"}, "messages": [*messages, bot]}, indent=2)


STAMPS = [
    "15/03/2024, 08:52 - ",
    "15/3/24, 8:52 a. m. - ",
    "15.3.2024 klo 8.52 - ",
    "2024/3/15 上午8:52 - ",
    "[15.03.24, 08:52:13] ",
    "\u200e[3/15/24, 8:52:13\u202fAM] ~\u202f",
    "[08:52, 15/03/2024] ",
    "15/03/24, 3:52 in the afternoon - ",
    "15/3/24, 2:52 de la madrugada - ",
    "2024-03-15, 08 h 52 - ",
    "[2024-03-15 08 h 52 min 13 s] ",
    "١٥\u200f/٣\u200f/٢٠٢٤، ٨:٥٢ ص - ",
    "[3/15, 8:52 AM] ",
]


@pytest.mark.parametrize(
    "text", [android(POSTS), *(android(POSTS, s) for s in STAMPS), telegram(POSTS), discord(POSTS)]
)
def test_every_export_gives_the_same_table(text):
    chat = chat_in(text)
    table = [(player.name, player.games, player.mean, player.streak) for player in chat.players]
    assert (table, chat.warnings) == ([("Ann", 2, 2.5, 2), ("Bob", 1, 7, 0)], ())


def test_the_command_prints_players_and_the_bot(cli, write):
    write("chat.txt", android([(f"{name}\x1b[2J", text) for name, text in POSTS]) + "hello\n" * 99)
    result = cli("history chat.txt --json").json
    assert [(each["games"], each["skill"]) for each in result["players"]] == [(2, None), (1, None)]
    assert result["bot"]["games"] == 2
    out = cli("history chat.txt").out
    assert "Ann\\x1b[2J leads" in out
    assert "the bot" in out


def test_whatsapps_zip_file_needs_no_unpacking(cli):
    with ZipFile("chat.zip", "w") as archive:
        archive.writestr("_chat.txt", android(POSTS))
        archive.writestr("photo.jpg", b"")
    assert cli("history chat.zip -s --json").json["games"] == 3


def test_playing_only_the_hard_days_is_no_handicap():
    easy = [(name, share(day, 2)) for day in range(1000, 1010) for name in ("Ann", "Cy")]
    hard = [
        (name, share(day, score))
        for day in range(1010, 1014)
        for name, score in (("Ann", 6), ("Bob", 5))
    ]
    first, *_ = players = chat_in(android(easy + hard)).players
    assert (first.name, first.mean) == ("Bob", max(each.mean for each in players))


def test_one_lucky_day_tops_no_table():
    posts = [(n, share(day, s)) for day in range(1000, 1020) for n, s in (("Ann", 3), ("Bob", 5))]
    chat = chat_in(android([*posts, ("Cy", share(1000, 2))]))
    assert [player.name for player in chat.players] == ["Ann", "Cy", "Bob"]


def test_weeks_begin_on_monday_and_a_loss_or_a_gap_ends_a_streak():
    scores = {"Ann": {1001: 3, 1002: 3, 1003: 7, 1004: 4}, "Bob": {1001: 4, 1002: 4, 1003: 4}}
    posts = [(name, share(*game)) for name, own in scores.items() for game in own.items()]
    chat = chat_in(android(posts))
    assert [(week.start, week.winners) for week in chat.weeks] == [
        ("2024-03-11", ("Ann",)),
        ("2024-03-18", ("Bob",)),
    ]
    assert {each.name: (each.streak, each.longest_streak) for each in chat.players} == {
        "Ann": (1, 2),
        "Bob": (3, 3),
    }


def test_a_grid_that_its_header_does_not_describe_is_named():
    chat = chat_in(android([*POSTS, ("Cy", share(1001, 4).replace("4/6", "2/6"))]))
    assert chat.warnings == (
        "left out Cy's Wordle 1,001: the share text's header counts 2 rows, but it has 4",
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (android([("Ann", "hello")]), "nobody in it shares"),
        (telegram(POSTS)[:-20], "cannot be read"),
        ('{"chats": {"list": [{"messages": []}]}}', "export the one group alone"),
    ],
)
def test_a_chat_without_a_table_is_refused(text, cause):
    with pytest.raises(TilewiseError, match=cause):
        chat_in(text)


def test_a_history_is_no_chat_and_a_chat_no_history():
    assert chat_in("2026-03-01 08:15 - crane slate") is None
    with pytest.raises(TilewiseError, match="group chat"):
        history(SMALL, android(POSTS).encode())


def test_a_legacy_encoding_is_named():
    posts = [("José", "Wordle 1,000 1/6\n" + ":green_square:" * 5)]
    chat = chat_in(android(posts, "15/03/2024, 08:52 - "), "cp1252")
    assert "since it is not Unicode" in chat.warnings[0]

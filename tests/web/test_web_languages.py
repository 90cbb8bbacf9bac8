"""Bundled languages, refused words and given letters on the routes."""


def test_words_come_typed_and_truly_spelled(ask):
    game = {"language": "fr", "like": "eli.e", "refused": ["élite"]}
    [board] = ask("position", game=game)["boards"]
    assert (board["candidates"][0]["word"], board["candidates"][0]["spelled"]) == ("elire", "élire")
    advised = ask("suggest", game=game)["suggestions"]
    assert advised[0]["spelled"] == "élire"
    assert "elite" not in [row["word"] for row in advised]
    ended = ask("play", game={"language": "fr", "like": "elire"}, seed=1, guesses=["élire"])
    assert (ended["secrets"], ended["spelled"]) == (["elire"], ["élire"])


def test_the_dutch_list_brings_its_own_tiles(ask):
    assert "ij" not in ask("position", game={"language": "nl"})["tiles"]

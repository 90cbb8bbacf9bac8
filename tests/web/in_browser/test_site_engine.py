"""The engine in the browser: the library's answers, the server's refusals, and no freezing."""

import pytest
from site_host import with_api
from site_positions import positions

import tilewise

DAILY = {"puzzle": "2026-03-01", "familiar": True}
LATE = range(2, 9)  # Second guesses take much longer, so there are fewer of them.
SAMPLES = [
    (DAILY, 130, LATE),
    (DAILY, 12, [1]),
    (DAILY | {"mode": "hard"}, 50, LATE),
    ({}, 120, LATE),
    ({}, 8, [1]),
    ({"answers": "original"}, 80, range(1, 9)),
    ({"answers": "original", "mode": "strict"}, 30, LATE),
    ({"length": 6, "familiar": True}, 20, LATE),
    ({"answers": "original", "boards": 2}, 20, LATE),
    ({"absurd": True}, 10, LATE),
    ({"words": "primel"}, 20, LATE),
]
OUTCOME = """(api, [route, question]) => api.post(route, question).then(
    (reply) => [200, reply], (error) => [error.status, { detail: error.message }])"""
# Resolves once a search that would take minutes is under way.
ENDLESS = """(api) => new Promise((started) => {
    window.stopper = new AbortController();
    const question = { game: { length: 7 }, guess: "fuzzily" };
    window.ended = api.post("explore", question, stopper.signal, started).catch(({ name }) => name);
})"""


@pytest.fixture
def page(site, player):
    return player.page


def test_the_site_and_the_library_advise_alike_on_500_positions(page):
    advise = """async (api, [game, positions]) => {
        const ask = (clues) => api.post("suggest", { game, clues, top: 3 });
        const replies = await Promise.all(positions.map(ask));
        return replies.map(({ suggestions }) => suggestions.map(({ word }) => word));
    }"""
    compared = 0
    for setup, count, turns in SAMPLES:
        game, sample = tilewise.Game(**setup), positions(setup, count, turns)
        for clues, words in zip(sample, with_api(page, advise, [setup, sample]), strict=True):
            expected = tilewise.suggest(game.after(*clues), top=3)
            assert words == [each.word for each in expected], (setup, clues)
            compared += 1
    assert compared == 500


def approximately(value):
    """The browser's logarithms may differ from the machine's in the last place."""
    if isinstance(value, dict):
        return {key: approximately(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(approximately, value))
    return pytest.approx(value) if isinstance(value, float) else value


@pytest.mark.parametrize(
    ("route", "question"),
    [
        ("position", {"game": DAILY, "clues": ["raise=..y.G"]}),
        ("position", {"game": {"words": "nerdle"}, "top": 3}),
        ("position", {"game": {"length": 11, "common": 500, "familiar": True}}),
        ("position", {"clues": ["salet=Gy...", "cramp=..y..", "snafu=GGGGG"]}),
        ("suggest", {"game": {"mode": "hard"}}),
        ("suggest", {"game": {"boards": 4}, "clues": ["crane=..y..,.y..y,G....,...yy"], "top": 3}),
        ("notes", {"game": DAILY, "clues": ["raise=..y.G"]}),
        ("hint", {"game": DAILY, "clues": ["raise=..y.G"], "steps": 4}),
        ("split", {"clues": ["raise=..y.G"], "guess": "could"}),
        ("read", {"text": "Wordle 1,500 2/6*\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"}),
        ("play", {"game": DAILY, "seed": 2**53 - 1, "guesses": ["crane"] * 6}),
        ("review", {"game": DAILY, "guesses": ["stare", "cloud", "fluke"]}),
        ("explore", {"game": {"words": "mini-nerdle"}}),
        ("position", {"game": {"mode": "bogus"}}),
        ("position", {"game": {"words": "f" * 32}}),
        ("position", {"clues": ["x" * 2000] * 40}),
        ("explore", {"game": {"boards": 2}}),
    ],
)
def test_the_worker_answers_as_the_server_does(page, client, route, question):
    response = client.post(f"/api/{route}", json=question)
    expected = [response.status_code, approximately(response.json())]
    assert with_api(page, OUTCOME, [route, question]) == expected


def test_a_search_gives_way_to_a_light_request_and_ends_when_unwanted(page):
    with_api(page, ENDLESS)
    assert with_api(page, OUTCOME, ["position", {"game": {}, "top": 1}])[0] == 200
    assert page.evaluate("stopper.abort(), ended") == "AbortError"
    # Work as heavy as the first would wait for it, if that still ran.
    assert with_api(page, OUTCOME, ["explore", {"game": {"words": "mini-nerdle"}}])[0] == 200

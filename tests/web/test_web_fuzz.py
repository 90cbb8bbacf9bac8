import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from tilewise._web.route import Lane
from tilewise._web.routes import ROUTES

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.fixture(scope="module")
def schema(client):
    return schemathesis.openapi.from_dict(client.get("/openapi.json").json())


def test_every_route_is_fuzzed(schema):
    assert set(schema.raw_schema["paths"]) == {f"/api/{route}" for route in ROUTES}


@pytest.mark.parametrize("route", ROUTES)
@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_no_request_is_a_server_error(schema, address, small, route, data):
    operation = schema[f"/api/{route}"]["POST"]
    modes = [GenerationMode.POSITIVE] if ROUTES[route].takes_bytes else GenerationMode
    case = data.draw(st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]))
    if ROUTES[route].lane > Lane.QUICK and isinstance(case.body, dict):
        game = case.body.setdefault("game", {})
        if isinstance(game, dict):
            game |= {"answers": None, "guesses": None} | small  # Keeps the searches short.
    case.call_and_validate(base_url=address, checks=CHECKS)


@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_no_plausible_game_is_a_server_error(client, small, small_words, data):
    """Generated text is hardly ever a word, so schemathesis seldom gets this far."""
    rules = [{}, {"mode": "strict"}, {"boards": 2}, {"absurd": True}]
    game = small | data.draw(st.sampled_from(rules))
    word = st.sampled_from([*small_words, "zzzzz"])
    row = st.sampled_from([".....", "GGGGG", ".GGGG", "..y..", "GGGGy", "y...."])
    marks = st.tuples(*[row] * game.get("boards", 1)).map(",".join)
    clues = data.draw(st.lists(st.tuples(word, marks).map("=".join), max_size=2))
    guesses = data.draw(st.lists(word, min_size=1, max_size=3))
    for route, question in [
        ("position", {"clues": clues}),
        ("suggest", {"clues": clues}),
        ("suggest", {"clues": clues, "guess": guesses[0]}),
        ("split", {"clues": clues, "guess": guesses[0]}),
        ("explore", {"clues": clues}),
        ("read", {"text": "\n".join(clues + guesses)}),
        ("play", {"guesses": guesses, "seed": 1}),
        ("review", {"guesses": guesses}),
    ]:
        response = client.post(f"/api/{route}", json={"game": game, **question})
        assert response.status_code in (200, 422), route

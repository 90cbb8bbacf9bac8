"""/openapi.json may only grow: everything that the first release said must still hold."""

import json
from pathlib import Path

RELEASED = json.loads(Path(__file__).with_name("released_openapi.json").read_text("utf-8"))
PROSE = ("title", "description")


def leaves(value, place=()):
    """Flatten a document into facts. The order within a list does not count."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from leaves(inner, (*place, key))
    elif isinstance(value, list):
        for inner in value:
            yield from leaves(inner, place)
    elif place[-1] not in PROSE:
        yield restated(place, value)


def restated(place, value):
    """Give one form to facts that have two."""
    place = tuple(key for key in place if key != "anyOf")
    if place[-1] == "exclusiveMaximum":
        return (*place[:-1], "maximum"), int(value) - 1
    if place[-1] == "const":
        return (*place[:-1], "enum"), value
    return place, str(value).replace("/PlayedRow", "/Row") if place[-1] == "$ref" else value


def test_the_released_api_still_stands(client):
    document = client.get("/openapi.json").json()
    now, then = set(leaves(document)), set(leaves(RELEASED))
    assert then - now == set()
    schemas = document["components"]["schemas"]
    assert schemas["Row"]["properties"].keys() <= schemas["PlayedRow"]["properties"].keys()
    for name, released in RELEASED["components"]["schemas"].items():
        if name.endswith("Question") or name == "Setup":
            assert schemas[name].get("required") == released.get("required"), name

import runpy
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "scripts/build_types.py"


def test_the_pages_types_are_those_of_the_routes():
    script = runpy.run_path(str(SCRIPT))
    written = script["TYPES"].read_text("utf-8")
    assert written == script["page_types"](), "run python scripts/build_types.py"


def test_the_api_describes_each_key_with_its_limits(client):
    document = client.get("/openapi.json").json()
    request = document["paths"]["/api/suggest"]["post"]["requestBody"]
    name = request["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
    top = document["components"]["schemas"][name]["properties"]["top"]
    assert top == {"type": "integer", "minimum": 1, "maximum": 50, "default": 10}

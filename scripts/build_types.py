"""Write the page's types, from the requests and replies of the routes. See docs/site.md."""

import json
import re
from pathlib import Path

import msgspec

from tilewise._web.questions import Setup
from tilewise._web.replies import Spelling
from tilewise._web.routes import ROUTES

TYPES = Path(__file__).resolve().parents[1] / "src/tilewise/_web/static/js/types.d.ts"
HEAD = """\
// The JSON API. Written by scripts/build_types.py: change the Python, and run that again.

export interface Question {
  game: Setup;
  [key: string]: unknown;
}
"""


def type_of(schema: dict) -> str:
    match schema:
        case {"$ref": name}:
            return name
        case {"anyOf": choices}:
            return " | ".join(map(type_of, choices))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"prefixItems": items}:
            return f"[{', '.join(map(type_of, items))}]"
        case {"items": item}:
            return f"({type_of(item)})[]" if "|" in type_of(item) else f"{type_of(item)}[]"
        case {"additionalProperties": value}:
            return f"Record<string, {type_of(value)}>"
        case {"type": kind}:
            return "number" if kind == "integer" else kind
    return "unknown"


def declaration(name: str, schema: dict) -> str:
    if "." in name:
        raise SystemExit(f"build_types: another type has the name of {name}")
    if "properties" not in schema:
        return f"export type {name} = {type_of(schema)};\n"
    # A request refuses unknown keys, and may leave out its own. A reply has every key.
    is_request = schema.get("additionalProperties") is False
    lines = []
    for key, field in schema["properties"].items():
        if "description" in field:
            lines.append(f"  /** {field['description']} */\n")
        if is_request:  # Its choices may come from an address, so the engine checks them.
            kind = re.sub(r'".*"', "string", type_of(field)).removesuffix(" | null")
            lines.append(f"  {key}?: {kind};\n")
        else:
            lines.append(f"  {key}: {type_of(field)};\n")
    return f"export interface {name} {{\n{''.join(lines)}}}\n"


def page_types() -> str:
    replies = [route.reply for route in ROUTES.values()]
    (_, _, *schemas), named = msgspec.json.schema_components(
        [Setup, Spelling, *replies], ref_template="{name}"
    )
    named["Replies"] = {"properties": dict(zip(ROUTES, schemas, strict=True))}
    return "\n".join([HEAD, *(declaration(name, named[name]) for name in sorted(named))])


if __name__ == "__main__":
    TYPES.write_text(page_types(), "utf-8", newline="\n")

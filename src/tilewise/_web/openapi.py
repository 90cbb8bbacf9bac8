"""The table of routes, described as OpenAPI."""

import inspect
from typing import Any

import msgspec

from tilewise._web.replies import Problem
from tilewise._web.route import STREAM, Lane, Route
from tilewise._web.routes import ROUTES

Json = dict[str, Any]

RAW_BODY = {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}


def describe_api() -> Json:
    questions = [route.question for route in ROUTES.values() if route.question]
    kinds = [Problem, *questions, *(route.reply for route in ROUTES.values())]
    schemas, named = msgspec.json.schema_components(
        kinds, ref_template="#/components/schemas/{name}"
    )
    content = {
        kind: {"application/json": {"schema": schema}}
        for kind, schema in zip(kinds, schemas, strict=True)
    }
    paths = {f"/api/{name}": {"post": _operation(route, content)} for name, route in ROUTES.items()}
    return {
        "openapi": "3.1.0",
        "info": {"title": "tilewise", "version": "1"},
        "paths": paths,
        "components": {"schemas": dict(sorted(named.items()))},
    }


def _operation(route: Route, content: dict[Any, Json]) -> Json:
    request: Json = {"requestBody": RAW_BODY}
    if route.question:
        question = {"content": content[route.question], "required": True}
        if route.takes_bytes:
            request["parameters"] = [{"name": "question", "in": "query", **question}]
        else:
            request["requestBody"] = question
    streamed: Json = {STREAM: {}} if route.lane is Lane.LONG else {}
    return {
        "description": inspect.getdoc(route.handler),
        "operationId": route.name,
        **request,
        "responses": {
            "200": {"description": "The reply", "content": content[route.reply] | streamed},
            "4XX": {"description": "Refused", "content": content[Problem]},
        },
    }

"""The table of routes. Every request carries its whole game, so no player's state is kept."""

from tilewise._web import answers, coaching
from tilewise._web.limits import MAX_FILE_BYTES
from tilewise._web.route import Lane, Route

ROUTES = {
    route.name: route
    for route in (
        Route("lists", answers.upload, max_bytes=MAX_FILE_BYTES, body_name="a word file"),
        Route("position", answers.position),
        Route("suggest", answers.suggestions, Lane.SEARCH),
        Route("split", answers.split),
        Route("read", answers.pasted),
        Route("play", answers.match),
        Route("explore", answers.exploration, Lane.LONG),
        *coaching.ROUTES,
    )
}

"""The table of routes. Every request carries its whole game, so no player's state is kept."""

from tilewise._web import advising, chat, coaching, exploring, journal, positions, practice, reading
from tilewise._web.limits import MAX_FILE_BYTES, MAX_PICTURE_SIDE
from tilewise._web.route import Lane, Route

ROUTES = {
    route.name: route
    for route in (
        Route("lists", reading.upload, max_bytes=MAX_FILE_BYTES, body_name="a word file"),
        Route("read", reading.pasted),
        Route("picture", reading.picture, max_bytes=4 * MAX_PICTURE_SIDE**2, body_name="a picture"),
        Route("explore", exploring.exploration, Lane.LONG),
        *positions.ROUTES,
        *advising.ROUTES,
        *coaching.ROUTES,
        *chat.ROUTES,
        *journal.ROUTES,
        *practice.ROUTES,
    )
}

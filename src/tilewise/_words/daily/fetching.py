"""Asking The New York Times for past answers. Nothing else in tilewise uses the network."""

import json
import re
import time
from collections.abc import Iterator, Sequence
from http.client import HTTPException, HTTPResponse
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted
from tilewise._words.daily.dates import date_of

SOURCE = "https://www.nytimes.com/svc/wordle/v2/"
PAUSE, TIMEOUT = 0.2, 10.0  # In seconds: between requests, and for a reply.
MOST_BYTES = 10_000
MOST_IN_A_ROW = 3  # So many bad days together mean a bad source.


class _BadDay(Exception):
    """This day cannot be had, though others may be."""


class _NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *_: object) -> None:
        """Follow none, as it might lead to today's answer."""


def fetch(days: Sequence[int], source: str = SOURCE) -> Iterator[tuple[int, str]]:
    """Yield the days' answers as they come, and end with one TilewiseError if any did not."""
    if not _is_address(source):
        raise TilewiseError(f"--source must be the address of a folder, as in {SOURCE}")
    causes: dict[int, str] = {}
    in_a_row = got = 0
    for day in days:
        time.sleep(PAUSE if day != days[0] else 0)
        try:
            word = _answer(_ask(f"{source.rstrip('/')}/{date_of(day)}.json"), day)
        except _BadDay as error:
            causes[day], in_a_row = str(error), in_a_row + 1
            if in_a_row == MOST_IN_A_ROW:
                break
        except (OSError, HTTPException) as error:
            causes = {day: _cause(error)}
            break
        else:
            in_a_row, got = 0, got + 1
            yield day, word
    for day, cause in list(causes.items())[:1]:
        raise TilewiseError(
            f"could not fetch {date_of(day)} from {source}: {cause}. "
            f"Kept {counted(got, 'new day')}; try again later for the {len(days) - got:,} missing."
        )


def _is_address(source: str) -> bool:
    try:
        parts = urlsplit(source)
        (parts.hostname or "").encode("idna")
        has_host = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return (
        has_host
        and bool(re.fullmatch(r"https?://[!-~]+", source))
        and not re.search("[?#]", source)
    )


def _ask(address: str) -> bytes:
    request = Request(address, headers={"User-Agent": "tilewise"})
    deadline = time.monotonic() + TIMEOUT
    try:
        with build_opener(_NoRedirects).open(request, timeout=TIMEOUT) as reply:
            return _body(reply, deadline)
    except HTTPError as error:
        error.close()
        if error.code == 404:
            raise _BadDay("the server has no such day (404)") from None
        raise


def _body(reply: HTTPResponse, deadline: float) -> bytes:
    """Read piece by piece, since a socket's timeout does not stop a reply that trickles."""
    body = b""
    while len(body) <= MOST_BYTES and (piece := reply.read1(MOST_BYTES)):
        if time.monotonic() > deadline:
            raise TimeoutError
        body += piece
    return body


def _answer(body: bytes, day: int) -> str:
    try:
        fields = json.loads(body)
        word, date = fields["solution"].lower(), fields["print_date"]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise _BadDay("the reply is not a puzzle in JSON") from None
    if date != date_of(day).isoformat() or fields.get("days_since_launch", day) != day:
        raise _BadDay("the reply is for another day")
    if not re.fullmatch("[a-z]{5}", word):
        raise _BadDay("the reply's solution is not a five-letter word")
    return str(word)


def _cause(error: Exception) -> str:
    if isinstance(error, HTTPError):
        busy = error.code == 429
        return f"the server {'has had too many requests' if busy else 'refused'} ({error.code})"
    reason = error.reason if isinstance(error, URLError) else error
    if isinstance(reason, TimeoutError):
        return f"the request timed out after {TIMEOUT:g} seconds"
    if isinstance(reason, HTTPException):
        return "the reply broke off, or was not HTTP"
    return getattr(reason, "strerror", None) or str(reason)

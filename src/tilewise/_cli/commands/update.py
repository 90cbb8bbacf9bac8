from tilewise._cli.progress import Meter
from tilewise._cli.request import Request, Status
from tilewise._util.wording import counted
from tilewise._words.daily import past_answers
from tilewise._words.daily.dates import date_of, puzzle_number
from tilewise._words.daily.fetched import fetched_answers, keep
from tilewise._words.daily.fetching import SOURCE, fetch


def run(request: Request) -> int:
    today, known = puzzle_number("today"), {**past_answers(), **fetched_answers()}
    missing = [day for day in range(today) if day not in known]
    with Meter("Fetching") as meter:
        source = SOURCE if request.source is None else request.source
        for done, (day, word) in enumerate(fetch(missing, source), 1):
            keep(day, word)
            meter(done, len(missing))
    news = f"Fetched {counted(len(missing), 'day')}" if missing else "Nothing is missing"
    print(f"{news}: the past answers reach {date_of(today - 1)}.")
    return Status.DONE

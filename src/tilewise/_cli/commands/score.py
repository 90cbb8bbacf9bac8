from tilewise._cli import streams
from tilewise._cli.request import Request, Status
from tilewise._rules.notation import format_marks
from tilewise._rules.typed import clue_for


def run(request: Request) -> int:
    spelling = request.spelling
    guess, secret = request.operands
    clue = clue_for(guess, secret, request.scoring, spelling, request.length)
    if request.json:
        streams.print_json({"marks": clue.marks})
    else:
        print(format_marks(clue, request.notation, spelling))
    return Status.DONE

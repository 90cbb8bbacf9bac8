from tilewise._cli import streams
from tilewise._cli.request import Request, Status
from tilewise._lists import parse_word
from tilewise._notation import format_marks
from tilewise._rules import Clue, score


def run(request: Request) -> int:
    guess, secret = (
        parse_word(word, request.language, request.length) for word in request.operands
    )
    clue = Clue(guess, score(guess, secret, request.scoring))
    if request.json:
        streams.print_json({"marks": clue.marks})
    else:
        print(format_marks(clue, request.notation, request.language))
    return Status.DONE

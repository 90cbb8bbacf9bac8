from tilewise._cli import streams
from tilewise._cli.request import Request, Status
from tilewise._rules import Clue, score
from tilewise._rules.languages import parse_word
from tilewise._rules.notation import format_marks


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

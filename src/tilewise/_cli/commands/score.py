from tilewise._cli import streams
from tilewise._cli.request import Request, Status
from tilewise._rules import Clue, score
from tilewise._rules.notation import format_marks
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted


def run(request: Request) -> int:
    spelling = request.spelling
    guess, secret = (spelling.word(word, request.length) for word in request.operands)
    if (size := spelling.size(guess)) != (other := spelling.size(secret)):
        raise TilewiseError(
            f"{guess!r} has {counted(size, spelling.unit)} but {secret!r} has {other}"
        )
    clue = Clue(guess, score(spelling.split(guess), spelling.split(secret), request.scoring))
    if request.json:
        streams.print_json({"marks": clue.marks})
    else:
        print(format_marks(clue, request.notation, spelling))
    return Status.DONE

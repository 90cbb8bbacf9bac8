from tilewise._cli.request import Request
from tilewise._judge.command import main


def run(request: Request) -> int:
    return main(None if request.operands in ([], ["-"]) else request.operands[0])

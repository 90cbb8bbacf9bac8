"""Best guesses, game reviews, proved strategies and a judge for Wordle and its relatives.

Start with `Game`, add clues with `Game.after`, and pass it to `suggest`, `solve`, `simulate`,
`review` or `optimal`. Each name loads on first use, so importing the package costs nothing.
"""

__version__ = "1.0.0"

__all__ = [
    "Board",
    "Clue",
    "Correction",
    "Diagnosis",
    "Game",
    "Judge",
    "Match",
    "NoCandidatesError",
    "Optimum",
    "PairRanking",
    "Playthrough",
    "Report",
    "Review",
    "SearchInterrupted",
    "SearchStatus",
    "Suggestion",
    "TilewiseError",
    "Tree",
    "Turn",
    "Verdict",
    "WordList",
    "course",
    "diagnose",
    "opening_pairs",
    "optimal",
    "other_fits",
    "rate",
    "review",
    "score",
    "simulate",
    "solve",
    "suggest",
    "verify",
    "why_not",
]

TYPE_CHECKING = False  # Type checkers know it by name, and importing `typing` is slow.

if TYPE_CHECKING:
    from tilewise import course
    from tilewise._board import Board
    from tilewise._diagnosis import Correction, Diagnosis, diagnose, other_fits, why_not
    from tilewise._errors import NoCandidatesError, TilewiseError
    from tilewise._game import Game
    from tilewise._judge import Judge
    from tilewise._match import Match
    from tilewise._optimal import Optimum, SearchInterrupted, SearchStatus, optimal
    from tilewise._pairs import PairRanking, opening_pairs
    from tilewise._ranking import Suggestion
    from tilewise._report import Report
    from tilewise._review import Review, Turn, review
    from tilewise._rules import Clue
    from tilewise._score import score
    from tilewise._simulate import simulate
    from tilewise._solve import Playthrough, solve
    from tilewise._suggest import rate, suggest
    from tilewise._tree import Tree
    from tilewise._verify import Verdict, verify
    from tilewise._wordlist import WordList
else:
    _EXPORTS = {
        "_board": ("Board",),
        "_diagnosis": ("Correction", "Diagnosis", "diagnose", "other_fits", "why_not"),
        "_errors": ("NoCandidatesError", "TilewiseError"),
        "_game": ("Game",),
        "_judge": ("Judge",),
        "_match": ("Match",),
        "_optimal": ("Optimum", "SearchInterrupted", "SearchStatus", "optimal"),
        "_pairs": ("PairRanking", "opening_pairs"),
        "_ranking": ("Suggestion",),
        "_report": ("Report",),
        "_review": ("Review", "Turn", "review"),
        "_rules": ("Clue",),
        "_score": ("score",),
        "_simulate": ("simulate",),
        "_solve": ("Playthrough", "solve"),
        "_suggest": ("rate", "suggest"),
        "_tree": ("Tree",),
        "_verify": ("Verdict", "verify"),
        "_wordlist": ("WordList",),
    }

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from importlib import import_module

        if name == "course":
            return import_module(f"{__name__}.course")
        module = next(module for module, names in _EXPORTS.items() if name in names)
        value = globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
        return value


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


del TYPE_CHECKING

"""Best guesses, game reviews, proved strategies and a judge for Wordle and its relatives.

Start with `Game`, add clues with `Game.after`, and pass it to `suggest`, `solve`, `simulate`,
`review` or `optimal`. Each name loads on first use, so importing the package costs nothing.
"""

__version__ = "1.0.0"

__all__ = [
    "Attempt",
    "Board",
    "Clue",
    "Correction",
    "Diagnosis",
    "Exercise",
    "FilePath",
    "Game",
    "Grade",
    "History",
    "Judge",
    "Match",
    "Mode",
    "NoCandidatesError",
    "Objective",
    "Optimum",
    "Order",
    "PairRanking",
    "Playthrough",
    "Progress",
    "Puzzle",
    "Report",
    "Review",
    "Scoring",
    "SearchInterrupted",
    "SearchStatus",
    "Strategy",
    "Suggestion",
    "TilewiseError",
    "Tree",
    "Turn",
    "Verdict",
    "WordList",
    "WordSource",
    "course",
    "diagnose",
    "grade",
    "history",
    "opening_pairs",
    "optimal",
    "other_fits",
    "practice",
    "rate",
    "read_board",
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
    from tilewise._advice.pairs.search import PairRanking, opening_pairs
    from tilewise._advice.ranking import Order, Suggestion
    from tilewise._advice.suggest import rate, suggest
    from tilewise._bots.grade import Grade, grade
    from tilewise._coach.history.summary import History
    from tilewise._coach.history.whole import history
    from tilewise._coach.practice import Attempt, Exercise, practice
    from tilewise._coach.review import Review, Turn, review
    from tilewise._game import Board, Game
    from tilewise._game.diagnosis import Correction, Diagnosis, diagnose, other_fits, why_not
    from tilewise._judge import Judge
    from tilewise._pictures import read_board
    from tilewise._play.match import Match
    from tilewise._play.simulate import simulate
    from tilewise._play.solve import Playthrough, solve
    from tilewise._play.strategy import Strategy
    from tilewise._rules import Clue, Mode, Scoring
    from tilewise._rules.typed import score
    from tilewise._search.proof import Objective, Optimum, SearchInterrupted, SearchStatus, optimal
    from tilewise._trees.report import Report
    from tilewise._trees.tree import Tree
    from tilewise._trees.verify import Verdict, verify
    from tilewise._util.errors import NoCandidatesError, TilewiseError
    from tilewise._util.files import FilePath
    from tilewise._util.parallel import Progress
    from tilewise._words import WordSource
    from tilewise._words.daily.dates import Puzzle
    from tilewise._words.wordlist import WordList
else:
    _EXPORTS = {
        "_advice.pairs.search": ("PairRanking", "opening_pairs"),
        "_advice.ranking": ("Order", "Suggestion"),
        "_advice.suggest": ("rate", "suggest"),
        "_bots.grade": ("Grade", "grade"),
        "_game": ("Board", "Game"),
        "_game.diagnosis": ("Correction", "Diagnosis", "diagnose", "other_fits", "why_not"),
        "_judge": ("Judge",),
        "_pictures": ("read_board",),
        "_coach.history.summary": ("History",),
        "_coach.history.whole": ("history",),
        "_coach.practice": ("Attempt", "Exercise", "practice"),
        "_play.match": ("Match",),
        "_coach.review": ("Review", "Turn", "review"),
        "_play.simulate": ("simulate",),
        "_play.solve": ("Playthrough", "solve"),
        "_play.strategy": ("Strategy",),
        "_rules": ("Clue", "Mode", "Scoring"),
        "_rules.typed": ("score",),
        "_search.proof": ("Objective", "Optimum", "SearchInterrupted", "SearchStatus", "optimal"),
        "_trees.report": ("Report",),
        "_trees.tree": ("Tree",),
        "_trees.verify": ("Verdict", "verify"),
        "_util.errors": ("NoCandidatesError", "TilewiseError"),
        "_util.files": ("FilePath",),
        "_util.parallel": ("Progress",),
        "_words": ("WordSource",),
        "_words.daily.dates": ("Puzzle",),
        "_words.wordlist": ("WordList",),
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

"""What a journal does with a game: no game is kept twice, and a day has one daily game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from tilewise._coach.played import PlayedGame
from tilewise._util.wording import counted

Outcome = Literal[
    "added",
    "twin",  # It is kept already.
    "corrected",  # It takes the place of a kept game.
    "practice",  # Its day has a daily game, so it is added as practice.
    "question",  # Only the player knows whether it corrects its rival.
]


class Decision(NamedTuple):
    outcome: Outcome
    game: PlayedGame  # As it is kept.
    rival: PlayedGame | None = None  # The kept game that it met.
    replaced: tuple[PlayedGame, ...] = ()

    @property
    def is_change(self) -> bool:
        return self.outcome not in ("twin", "question")

    def sentence(self, place: str = "your journal") -> str:
        game, rival = self.game, self.rival
        if self.outcome == "twin":
            return f"Nothing was added: {place} has this game already."
        if rival is None or self.outcome == "corrected":
            kind = " as practice" if game.practice else f" under {game.label}" * bool(game.label)
            done = "Corrected the game in" if self.outcome == "corrected" else "Added the game to"
            return f"{done} {place}{kind}."
        if rival.day != game.day:
            return f"The same game is kept under {rival.label}."
        taken = f"{rival.label} has a game already: {' '.join(rival.guesses)}."
        return taken + f" This one is in {place} as practice." * (self.outcome == "practice")


class Journal:
    """The games given at the start all stay, even several on one day."""

    def __init__(self, games: Iterable[PlayedGame]) -> None:
        self._by_play: defaultdict[object, list[PlayedGame]] = defaultdict(list)
        self._daily: defaultdict[int | None, list[PlayedGame]] = defaultdict(list)
        for game in games:
            self._add(game)

    def keep(self, game: PlayedGame, corrects: bool | None = False) -> Decision:
        """Take a game in. `corrects` says whether it replaces a rival, or None to be asked."""
        decision = self._decide(game, corrects)
        for old in decision.replaced:
            self.remove(old)
        if decision.is_change:
            self._add(decision.game)
        return decision

    def remove(self, game: PlayedGame) -> None:
        self._by_play[game.guesses, game.secrets].remove(game)
        if is_daily(game):
            self._daily[game.day].remove(game)

    def has_room_for(self, game: PlayedGame) -> bool:
        return not self._daily[game.day] and not self.twin_of(game)

    def twin_of(self, game: PlayedGame) -> PlayedGame | None:
        """Return the kept game with the same words, unless this one brings another day."""
        alike = self._by_play[game.guesses, game.secrets]
        return next((kept for kept in alike if game.day in (None, kept.day)), None)

    def _decide(self, game: PlayedGame, corrects: bool | None) -> Decision:
        if twin := self.twin_of(game):
            return Decision("twin", twin)
        alike = self._by_play[game.guesses, game.secrets]
        undated = tuple(kept for kept in alike if kept.day is None)[:1]
        same_day = self._daily[game.day] if is_daily(game) else []
        rival = next((kept for kept in (*same_day, *alike) if kept.day is not None), None)
        if rival and corrects is None:
            return Decision("question", game, rival)
        if rival and corrects:
            return Decision("corrected", game, rival, (rival, *undated))
        if same_day:
            return Decision("practice", game._replace(practice=True), rival, undated)
        return Decision("corrected" if undated else "added", game, replaced=undated)

    def _add(self, game: PlayedGame) -> None:
        self._by_play[game.guesses, game.secrets].append(game)
        if is_daily(game):
            self._daily[game.day].append(game)


def is_daily(game: PlayedGame) -> bool:
    return game.day is not None and not game.practice


def report(decisions: Sequence[Decision]) -> str:
    """Say what became of the games."""
    if len(decisions) == 1:
        return decisions[0].sentence()
    count = Counter(decision.outcome for decision in decisions)
    sentences = {
        "Added {}.": count["added"] + count["practice"],
        "Kept {} as practice, since a day has one daily game.": count["practice"],
        "Corrected {}.": count["corrected"],
        "Your journal had {} already.": count["twin"],
    }
    told = [text.format(counted(games, "game")) for text, games in sentences.items() if games]
    return " ".join(told) or "No game was added."

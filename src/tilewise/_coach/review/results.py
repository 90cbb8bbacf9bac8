"""What a review returns."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from tilewise._play.solve import Playthrough
from tilewise._rules import Splitter
from tilewise._util.results import Json, Result

Kind = Literal["try", "test", "slip"]
"""A try fits every clue. A test word sets clues aside on purpose, and a slip by mistake."""


@dataclass(frozen=True)
class Turn(Result):
    """One guess, judged. `before` and `after` count candidates; skill and luck are 0 to 100."""

    guess: str
    marks: str  # Those of several boards are joined by commas.
    before: int
    after: int
    skill: int
    luck: int
    best: str  # What the bot would have played.
    saved: float  # The guesses that it would have saved, on average.
    ignored: str | None  # For a slip, the first clue that it goes against.
    comment: str
    kind: Kind
    likely: int  # How many of the candidates `after` it are likely answers.
    left: tuple[str, ...]  # The likeliest of those candidates, once they are few.
    remains: str | None  # The same, as a sentence; None after a win.
    lesson: str | None  # Why the bot's word is better, if it clearly is.


@dataclass(frozen=True, repr=False)
class Review(Result):
    """A player's turns, and the bot's own game for the same secret."""

    secret: str  # Those of several boards are joined by commas.
    won: bool
    turns: tuple[Turn, ...]
    bot: Playthrough
    note: str | None  # Says so if the secret had to be added to the answer list.
    finished: bool  # False if the secret was not found and guesses remain.
    skill: int
    luck: int
    summary: str  # The turn that mattered most, and why.
    key_turn: int  # That turn's index in `turns`.
    lesson: str | None  # The one thing to learn, if that turn was a mistake.
    verdict: str  # How the game ended.
    bot_verdict: str  # How the bot's did.
    share: str  # A few lines for a chat, which name no word and no letter.
    _split: Annotated[Splitter, Json.NEVER] = field(compare=False)  # Into tiles.

    _json_properties = ("secrets",)

    @property
    def secrets(self) -> tuple[str, ...]:
        """One for each board."""
        return self.bot.secrets

    def __repr__(self) -> str:
        return f"<Review: {self.secret} {outcome(self)}; skill {self.skill}, luck {self.luck}>"

    def _repr_html_(self) -> str:
        from tilewise._rules import html

        rows = [
            (
                html.joined(
                    *(
                        html.element("div", html.tiles(self._split(turn.guess), marks))
                        for marks in filter(None, turn.marks.split(","))
                    )
                ),
                str(turn.skill),
                str(turn.luck),
                " ".join(filter(None, [turn.comment, turn.lesson, turn.remains])),
            )
            for turn in self.turns
        ]
        scores = f" Skill {self.skill}, luck {self.luck}: {self.secret} {outcome(self)}."
        lead = html.element("p", html.element("b", self.summary), scores, f" {self.note or ''}")
        return html.element("div", lead, html.table(rows, ("guess", "skill", "luck", "")))


def outcome(review: Review) -> str:
    if review.won:
        return f"won in {len(review.turns)}"
    return "lost" if review.finished else f"unfinished after {len(review.turns)}"

"""The library's results, in the shapes of the replies."""

from tilewise._advice.suggest import foreseen_marks, rate, suggest
from tilewise._game import Game
from tilewise._game.board import Board
from tilewise._game.diagnosis import diagnose, other_fits, why_not
from tilewise._game.frontend import is_dead_end, read_word, rules_of, spelling_of, steps
from tilewise._play.match import Match
from tilewise._play.review import review
from tilewise._play.simulate import simulate
from tilewise._util.parallel import Progress
from tilewise._web import questions, replies
from tilewise._web.recent import Recent

SAMPLE = 12  # Words listed for a group.

_explored: Recent[replies.Exploration] = Recent(32)


def position(game: Game, top: int) -> replies.Position:
    stuck = is_dead_end(game)
    return replies.Position(
        lists=game.lists,
        warnings=list(game.warnings),
        length=game.length,
        limit=game.limit,
        keyboard=["".join(row) for row in spelling_of(game).keyboard(game.alphabet)],
        rows=_rows(game),
        boards=[_board(board, top) for board in game.boards],
        remaining=game.remaining,
        won=game.won,
        other_fits=list(other_fits(game)) if top and game.clues and not stuck else [],
        diagnosis=_diagnosis(game) if stuck else None,
    )


def suggestions(game: Game, question: questions.SuggestQuestion) -> replies.Suggestions:
    if question.guess is None:
        found = suggest(game, top=question.top, by=question.by)
    else:
        found = [rate(game, question.guess)]
    return replies.Suggestions(suggestions=list(map(replies.Suggestion.model_validate, found)))


def split(game: Game, question: questions.SplitQuestion) -> replies.Split:
    groups = game.split(question.guess, question.board)
    board = game.boards[question.board]
    return replies.Split(
        guess=read_word(game, question.guess),
        groups=[_group(board, marks, words) for marks, words in groups.items()],
        refusal=game.refusal(question.guess),
        why_not=why_not(game, question.guess),
        adversary=foreseen_marks(game, question.guess),
    )


def exploration(
    game: Game, question: questions.ExploreQuestion, progress: Progress
) -> replies.Exploration:
    """Off the book this takes many seconds, so a reload is answered from memory."""
    key = question.model_dump_json()
    found = _explored.get(key) or _explore(game, question, progress)
    _explored.put(key, found)
    return found


def _explore(
    game: Game, question: questions.ExploreQuestion, progress: Progress
) -> replies.Exploration:
    rules_of(game).require_plain("exploring")
    report = simulate(game, strategy=question.by, opener=question.guess, progress=progress)
    assert report.tree is not None  # One board and fixed secrets always give a tree.
    paths = {path[-1]: path for path in report.tree.paths}
    guess = report.tree.paths[0][0]
    (board,) = game.boards

    def branch(marks: str, words: tuple[str, ...]) -> replies.Branch:
        group = _group(board, marks, words)
        to_play = {word: len(paths[word]) - 1 for word in words}
        expected = sum(board.chances[word] * count for word, count in to_play.items())
        return replies.Branch(
            **dict(group),
            next_guess=None if words == (guess,) else paths[words[0]][1],
            expected_guesses=expected / group.chance,
            worst=max(to_play.values()),
        )

    return replies.Exploration(
        guess=guess,
        games=report.games,
        mean=report.mean,
        weighted_mean=report.weighted_mean,
        worst=report.worst,
        histogram=report.histogram,
        lost=list(report.lost),
        groups=[branch(marks, words) for marks, words in game.split(guess).items()],
    )


def match(game: Game, question: questions.PlayQuestion) -> replies.Match:
    played = Match(game, seed=question.seed)
    for guess in question.guesses:
        played.guess(guess)
    return replies.Match(
        position=position(played.game, top=0),
        over=played.over,
        secrets=list(played.secrets) if played.over else None,
        share=played.share(high_contrast=question.high_contrast) if played.over else None,
    )


def reviewed(game: Game, question: questions.ReviewQuestion, progress: Progress) -> replies.Review:
    result = review(game, question.guesses, secret=question.secret, progress=progress)
    return replies.Review(
        secret=result.secret,
        won=result.won,
        note=result.note,
        turns=[replies.Turn.model_validate(turn) for turn in result.turns],
        bot=[
            replies.Row(guess=clue.guess, marks=clue.marks, remaining=remaining)
            for clue, remaining in zip(result.bot.clues, result.bot.remaining, strict=True)
        ],
    )


def _rows(game: Game) -> list[replies.Row]:
    return [
        replies.Row(guess=clue.guess, marks=clue.marks, remaining=step.remaining)
        for clue, step in zip(game.clues, steps(game)[1:], strict=True)
    ]


def _board(board: Board, top: int) -> replies.Board:
    return replies.Board(
        solved=board.solved,
        remaining=len(board.candidates),
        likely=len(board.likely),
        candidates=[
            replies.Candidate(word=word, chance=board.chances[word])
            for word in board.candidates[:top]
        ],
        letters=board.letters,
    )


def _group(board: Board, marks: str, words: tuple[str, ...]) -> replies.Group:
    chance = sum(map(board.chances.__getitem__, words))
    return replies.Group(marks=marks, size=len(words), chance=chance, words=list(words[:SAMPLE]))


def _diagnosis(game: Game) -> replies.Diagnosis:
    found = diagnose(game)
    return replies.Diagnosis(
        message=found.message,
        impossible_row=found.impossible_row,
        wider_words=list(found.wider_words),
        corrections=[
            replies.Correction(
                row=fix.row,
                board=fix.board,
                tile=fix.tile,
                guess=fix.clue.guess,
                marks=fix.clue.marks,
                remaining=fix.remaining,
                words=list(fix.words),
            )
            for fix in found.corrections
        ],
    )

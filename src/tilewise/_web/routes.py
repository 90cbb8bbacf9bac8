"""The JSON API. Every request carries its whole game, so the server keeps no player's state."""

from functools import partial

from fastapi import APIRouter, Request, Response

from tilewise._web import answers, questions, replies
from tilewise._web.games import Games, require_rankable
from tilewise._web.lanes import STREAM, Lanes
from tilewise._web.pasting import read_pasted

FEW_CANDIDATES = 40  # So few are searched at once.

Documentation = dict[int | str, dict[str, object]]
REFUSED: Documentation = {"4XX": {"model": replies.Problem, "description": "Refused"}}
STREAMED: Documentation = {200: {"content": {STREAM: {}}}}
FILE_BODY = {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}


def create_routes(lanes: Lanes) -> APIRouter:
    api = APIRouter(prefix="/api", responses=REFUSED)
    games = Games()
    quick = lanes.quick.run

    @api.post("/lists", openapi_extra={"requestBody": FILE_BODY})
    async def lists(request: Request) -> replies.Upload:
        """Keep a word file in memory. It is read when a game names its id."""
        content = await request.body()
        return replies.Upload(id=await quick(lambda: games.keep(content)))

    @api.post("/position")
    async def position(question: questions.PositionQuestion) -> replies.Position:
        """The candidates that the clues leave, or what is wrong if they leave none."""
        return await quick(lambda: answers.position(games.at(question), question.top))

    @api.post("/suggest")
    async def suggest(request: Request, question: questions.SuggestQuestion) -> replies.Suggestions:
        """The best next guesses, or the figures of one guess."""
        game = await quick(lambda: games.at(question))
        require_rankable(game)
        lane = lanes.quick if game.remaining <= FEW_CANDIDATES else lanes.search
        return await lane.run_for(request, lambda: answers.suggestions(game, question))

    @api.post("/split")
    async def split(question: questions.SplitQuestion) -> replies.Split:
        """How a guess would group a board's candidates, largest group first."""
        return await quick(lambda: answers.split(games.at(question), question))

    @api.post("/read")
    async def read(question: questions.ReadQuestion) -> replies.Pasted:
        """The rows in pasted text: clues, words, marks in any notation, or a share grid."""
        return await quick(lambda: read_pasted(games.start(question.game), question.text))

    @api.post("/play")
    async def play(question: questions.PlayQuestion) -> replies.Match:
        """A hosted game after the given guesses. A refused guess is a 422 with the reason."""
        return await quick(lambda: answers.match(games.start(question.game), question))

    @api.post("/review", response_model=replies.Review, responses=STREAMED)
    async def review(
        request: Request, question: questions.ReviewQuestion
    ) -> replies.Review | Response:
        """Skill and luck of a finished game, and the bot's game for the same secret."""
        game = await quick(lambda: games.start(question.game))
        require_rankable(game)
        return await lanes.follow(request, partial(answers.reviewed, game, question))

    @api.post("/explore", response_model=replies.Exploration, responses=STREAMED)
    async def explore(
        request: Request, question: questions.ExploreQuestion
    ) -> replies.Exploration | Response:
        """Play a strategy against every candidate, and report on each group of its next guess."""
        game = await quick(lambda: games.at(question))
        require_rankable(game)
        return await lanes.follow(request, partial(answers.exploration, game, question))

    return api

"""The route of the group chat."""

from typing import Annotated, TypedDict

from tilewise._coach.chat import Chat, chat_of
from tilewise._coach.history.whole import decoded
from tilewise._reading.text import MAX_BYTES
from tilewise._web.coaching import game_and_past
from tilewise._web.games import Games
from tilewise._web.questions import AboutGame
from tilewise._web.replies import about
from tilewise._web.route import Lane, Route


class ChatTable(TypedDict):
    chat: Annotated[Chat | None, about("Null if the file is no chat.")]
    legend: str


def chat(games: Games, question: AboutGame, content: bytes) -> ChatTable:
    """The players of a group chat's export, best first. The body is the file."""
    game, past = game_and_past(games, question)
    found = chat_of(game, decoded(game, content, question.game.encoding), past)
    return ChatTable(chat=found, legend=found.legend if found else "")


ROUTES = (Route("chat", chat, Lane.LONG, MAX_BYTES, "a chat or a history"),)

"""The chats that Telegram and DiscordChatExporter export as JSON."""

from collections.abc import Iterator

import msgspec

from tilewise._util.errors import TilewiseError

_Message = tuple[str, str, str]  # Its sender, their name and its text.


class _Author(msgspec.Struct, rename="camel"):
    id: str | int = ""
    name: str = ""
    nickname: str | None = None
    is_bot: bool = False


class _Entity(msgspec.Struct):
    text: str = ""


class _Posted(msgspec.Struct, gc=False):
    """The fields that matter, Telegram's and then Discord's."""

    name: str | None = msgspec.field(name="from", default=None)
    from_id: str | int | None = None
    text: str | list[str | _Entity] | None = None
    forwarded_from: str | msgspec.UnsetType | None = msgspec.UNSET
    author: _Author | str | None = None  # In a Telegram channel, a signature.
    content: str | None = None

    def message(self) -> _Message | None:
        if isinstance(author := self.author, _Author):
            name, text = author.nickname or author.name, self.content or ""
            return None if author.is_bot else (str(author.id or name), name, text)
        if self.forwarded_from not in (msgspec.UNSET, self.name) or not (self.name or self.from_id):
            return None
        parts = [self.text] if isinstance(self.text, str) else self.text or []
        text = "".join(part if isinstance(part, str) else part.text for part in parts)
        return (str(self.from_id or self.name), self.name or "Deleted account", text)


class _Export(msgspec.Struct):
    messages: list[_Posted] | None = None


def json_messages(text: str) -> Iterator[_Message]:
    try:
        export = msgspec.json.decode(text, type=_Export)
    except (ValueError, RecursionError) as error:
        raise TilewiseError(f"the chat's JSON cannot be read: {error}") from None
    if export.messages is None:
        raise TilewiseError("this export holds several chats, or none: export the one group alone")
    return filter(None, (posted.message() for posted in export.messages))

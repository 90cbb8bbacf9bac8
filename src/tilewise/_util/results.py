"""Results as JSON. A result's fields are its keys, so each is defined once."""

from dataclasses import dataclass, fields
from enum import Enum, auto
from typing import Any, ClassVar


class Json(Enum):
    """Marks a field that is not written as it stands: `tree: Annotated[Tree, Json.NEVER]`."""

    NEVER = auto()
    IF_SET = auto()  # Left out while it has its default.
    AS_TEXT = auto()


@dataclass(frozen=True)
class Result:
    """The base of the public results, which are frozen dataclasses."""

    _json_properties: ClassVar[tuple[str, ...]] = ()

    def to_json(self) -> dict[str, object]:
        """Return what `--json` prints of this."""
        import json  # Not msgspec: importing that would add a tenth to a short command.

        plain: dict[str, object] = json.loads(json.dumps(self, default=_members))
        return plain


def _members(result: Any) -> dict[str, object]:
    members = {}
    for field in fields(result):
        value, marks = getattr(result, field.name), getattr(field.type, "__metadata__", ())
        if Json.NEVER not in marks and (Json.IF_SET not in marks or value != field.default):
            members[field.name] = str(value) if Json.AS_TEXT in marks else value
    return members | {key: getattr(result, key) for key in getattr(result, "_json_properties", ())}

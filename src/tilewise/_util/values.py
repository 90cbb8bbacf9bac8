"""What the public classes have in common."""

from dataclasses import FrozenInstanceError


class Frozen:
    """Refuses assignment, as a frozen dataclass does. Its makers fill in `vars(self)`."""

    def __setattr__(self, name: str, value: object) -> None:
        self.__delattr__(name)

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(
            f"cannot change {name!r}: a {type(self).__name__} never changes, so make a new one"
        )

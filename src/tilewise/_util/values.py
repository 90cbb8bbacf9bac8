"""What the public classes have in common."""

from dataclasses import FrozenInstanceError


class Frozen:
    """Refuses assignment, as a frozen dataclass does. Its makers fill in `vars(self)`."""

    def __setattr__(self, name: str, value: object) -> None:
        self._refuse_if_fixed(name)
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        self._refuse_if_fixed(name)
        super().__delattr__(name)

    def _refuse_if_fixed(self, name: str) -> None:
        kind = type(self)
        # A caller's subclass may keep attributes of its own.
        if hasattr(kind, name) or Frozen in kind.__bases__:
            raise FrozenInstanceError(
                f"cannot change {name!r}: a {kind.__name__} never changes, so make a new one"
            )

"""The errors that callers are meant to catch."""


class TilewiseError(ValueError):
    """Bad input. The message names the cause and the place, ready to show to a user."""


class NoCandidatesError(TilewiseError):
    """No possible secret fits the clues."""


def require_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise TilewiseError(f"{name} must be one of {', '.join(choices)}; got {value!r}")


def require_range(name: str, value: object, least: int, most: int | None = None) -> None:
    if not isinstance(value, int) or value < least or (most is not None and value > most):
        span = f"of at least {least:,}" if most is None else f"from {least:,} to {most:,}"
        raise TilewiseError(f"{name} must be a whole number {span}; got {value!r}")

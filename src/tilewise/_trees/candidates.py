"""A game's candidates by the plain rules, for checks that must not trust a kernel."""

from tilewise._game.position import Position


def possible_secrets(position: Position) -> dict[str, int]:
    """Return the secrets that fit the game's clues, with their weights."""
    return {
        secret: weight
        for secret, weight in zip(position.lexicon.secrets, position.lexicon.weights, strict=True)
        if all(position.score(guess, secret) == marks for guess, marks in position.clues)
    }

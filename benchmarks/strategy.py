"""Play the default strategy against all 14,855 secrets, and print its figures."""

from itertools import product
from statistics import fmean

from tilewise import Game, simulate
from tilewise._game.frontend import lexicon_of
from tilewise._words.daily import past_answers
from tilewise._words.familiar import is_everyday


def main() -> None:
    original = set(Game(answers="original").candidates)
    later = set(past_answers().values()) - original
    shares = []
    print(
        "| mode | opener | secrets | number | mean | lost | worst |\n|---|---|---|---|---|---|---|"
    )
    for familiar, mode in product((False, True), ("normal", "hard")):
        game = Game(mode=mode, familiar=familiar)
        label = mode + ", familiar" * familiar
        paths = simulate(game).tree.paths
        lengths = {path[-1]: len(path) for path in paths}
        for name, secrets in {
            "original answers": original,
            "later real answers": later,
            "other likely words": set(game.boards[0].likely) - original,
            "all": lengths,
        }.items():
            counts = [lengths[secret] for secret in secrets]
            print(
                f"| {label} | {paths[0][0]} | {name} | {len(counts):,} | {fmean(counts):.4f} "
                f"| {sum(count > game.limit for count in counts):,} | {max(counts)} |"
            )
        between = [word for path in paths if path[-1] in original for word in path[1:-1]]
        share = fmean(is_everyday(lexicon_of(game), word) for word in between)
        shares.append(f"{label} {share:.1%}")
    print("\nEveryday guesses between the first and the last:", "; ".join(shares))


if __name__ == "__main__":
    main()

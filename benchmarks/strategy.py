"""Play the default strategy against all 14,855 secrets, and print its figures."""

from statistics import fmean

from tilewise import Game, simulate


def main() -> None:
    original = set(Game(answers="original").candidates)
    print(
        "| mode | opener | secrets | number | mean | lost | worst |\n|---|---|---|---|---|---|---|"
    )
    for mode in ("normal", "hard"):
        game = Game(mode=mode)
        paths = simulate(game).tree.paths
        lengths = {path[-1]: len(path) for path in paths}
        for name, secrets in {
            "original answers": original,
            "other likely words": set(game.boards[0].likely) - original,
            "all": lengths,
        }.items():
            counts = [lengths[secret] for secret in secrets]
            print(
                f"| {mode} | {paths[0][0]} | {name} | {len(counts):,} | {fmean(counts):.4f} "
                f"| {sum(count > game.limit for count in counts):,} | {max(counts)} |"
            )


if __name__ == "__main__":
    main()

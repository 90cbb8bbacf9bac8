"""Time `tilewise history` on made-up chats: 200,000 lines with 10,000 grids, and multiples."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

PLAYERS, GRIDS, LINES = 20, 10_000, 200_000


def messages(scale: int) -> Iterator[tuple[str, str]]:
    chance = random.Random(1)
    for game in range(GRIDS * scale):
        name, rows = f"Player {game % (PLAYERS * scale)}", chance.randint(2, 6)
        grid = ["".join(chance.choices("⬛⬛🟨🟩", k=4)) + "⬛" for _ in range(rows - 1)]
        header = f"Wordle {1400 + game // (PLAYERS * scale):,} {rows}/6"
        yield name, "\n".join([header, "", *grid, "🟩" * 5])
        for _ in range(LINES // GRIDS - rows - 2):
            yield name, chance.choice(["that was a hard one 😅", "lunch at 12/1?", "well done"])


def export(kind: str, scale: int) -> str:
    if kind == "WhatsApp":
        return "".join(f"3/15/24, 8:52 AM - {name}: {text}\n" for name, text in messages(scale))
    posted = [
        {"id": number, "type": "message", "date": "2024-03-15T08:52:13", "from": name, "text": text}
        for number, (name, text) in enumerate(messages(scale))
    ]
    return json.dumps({"name": "Wordle", "messages": posted}, ensure_ascii=False)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for kind, scale in (("WhatsApp", 1), ("WhatsApp", 3), ("Telegram", 1)):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "chat")
            if not os.fork():  # A child's peak memory would otherwise include this text.
                path.write_text(export(kind, scale), encoding="utf-8")
                os._exit(0)
            os.wait()
            command = [sys.executable, "-m", "tilewise", "history", str(path), "--json"]
            with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
                assert process.stdout
                games = json.load(process.stdout)["games"]
                usage = os.wait4(process.pid, 0)[2]
            print(
                f"{kind}: {LINES * scale:,} lines, {path.stat().st_size / 1e6:.0f} MB, {games:,} "
                f"grids: {usage.ru_utime + usage.ru_stime:.2f} CPU s, {usage.ru_maxrss >> 10} MB"
            )


if __name__ == "__main__":
    main()

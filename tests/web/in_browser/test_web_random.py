"""A seeded session of taps, edits, pastes, settings, reloads and Back, held against a plain model.

The model knows nothing of Wordle but that five greens end a game. It only keeps what was entered.
"""

import random
from typing import NamedTuple

STEPS = 100
WORDS = ["admit", "loner", "power", "mower", "eerie", "tower", "moist", "crane", "route"]
PASTES = [
    "⬛🟨⬛⬛⬛",
    "Wordle 9 2/6\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩",
    "might=.GGGG",
    "crane\nmount",
    "crane=..... mount=GGGGG",
    "?!",
]
NEXT_MARK = {".": "y", "y": "G", "G": "."}

# One call a step, through the page's own controls, since a click by the browser costs far more.
ACT = """async ([kind, target, value]) => {
    const main = document.querySelector("script[type=module]").src;
    const { desk } = await import(new URL("state.js", main));
    const pause = () => new Promise((resolve) => setTimeout(resolve));
    const element = document.querySelector(target);
    if (kind === "click") element.click();
    if (kind === "press") {
        [...element.querySelectorAll("button")].find((each) => each.textContent === value).click();
    }
    if (["change", "input"].includes(kind)) {
        element.value = value;
        element.dispatchEvent(new Event(kind));
    }
    if (kind === "submit") element.requestSubmit();
    if (kind === "paste") {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", value);
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }
    if (kind === "go") {
        history.go(value);
        await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    }
    do await pause();
    while (desk().waiting.length || !document.querySelector(".board"));
    const marks = { grey: ".", yellow: "y", green: "G" };
    const rows = [...document.querySelectorAll(".line:has(.remove) .tiles")].map((row) => [
        row.textContent.toLowerCase(),
        [...row.children].map((tile) => marks[tile.dataset.mark] ?? ".").join(""),
    ]);
    return {
        rows,
        address: location.hash,
        state: desk().state,
        entry: navigation.currentEntry.id,
        offersBack: document.querySelector(".banner")?.textContent.includes("Bring it back"),
    };
}"""


class Entered(NamedTuple):
    rows: tuple = ()  # A word and its marks, which are "?" until they are given.
    mode: str = "normal"
    day: str = "2026-03-01"

    def with_rows(self, first, last, *rows):
        return self._replace(rows=(*self.rows[:first], *rows, *self.rows[last:]))


class Session:
    """Each public method does one thing on the page, and the same to the model."""

    def __init__(self, player, seed):
        self.player, self.chance = player, random.Random(seed)
        self.now, self.earlier = Entered(), []
        player.open(f"assist?puzzle={self.now.day}&by=entropy")
        self._act("press", ".tools", "No spoilers")  # Spares the searches.
        self.first_entry, self.addresses = self.seen["entry"], {}
        self.check()

    def _act(self, kind, target="body", value=None):
        self.seen = self.player.page.evaluate(ACT, [kind, target, value])

    def _become(self, entered):
        if entered != self.now:
            self.earlier.append(self.now)
        self.now = entered

    def _held(self):
        state = self.seen["state"]
        rows = tuple(tuple(clue.split("=")) for clue in state.get("clues", "").split())
        return Entered(rows, state.get("mode", "normal"), state.get("day", state["puzzle"]))

    def _append(self, word, marks):
        if all(marks != "GGGGG" for _, marks in self.now.rows):
            self._become(self.now._replace(rows=(*self.now.rows, (word, marks))))

    def _recolour(self, row, place, change, target):
        word, shown = self.seen["rows"][row]
        self._act("click", target)
        marks = shown[:place] + change(shown[place]) + shown[place + 1 :]
        self._become(self.now.with_rows(row, row + 1, (word, marks)))

    def _any_row(self):
        return self.chance.randrange(len(self.now.rows))

    def check(self):
        assert self._held() == self.now
        for (word, marks), shown in zip(self.now.rows, self.seen["rows"], strict=True):
            assert shown == [word, shown[1] if marks == "?" else marks]
        self.addresses[self.seen["address"]] = self.now

    def type_a_clue(self):
        word, marks = self.chance.choice(WORDS), "".join(self.chance.choices("..yG", k=5))
        self._act("input", "#entry", f"{word} {marks}")
        self._append(word, marks)

    def type_on_into_the_next_word(self):
        word = self.chance.choice(WORDS)
        self._act("input", "#entry", f"{word}m")
        self._act("input", "#entry", "")
        self._append(word, "?")

    def press_enter(self):
        shown = self.seen["rows"]
        self._act("submit", "form.guess")
        for row, (word, marks) in enumerate(self.now.rows):
            if marks == "?":
                self._become(self.now.with_rows(row, row + 1, (word, shown[row][1])))
            if marks in ("?", "GGGGG"):
                break

    def tap_a_tile(self):
        row, place = self._any_row(), self.chance.randrange(5)
        self._recolour(row, place, NEXT_MARK.get, f'[data-at="{row} 0 {place}"]')

    def tap_a_bar(self):
        marks = [marks for _, marks in self.now.rows]
        row = marks.index("GGGGG") if "GGGGG" in marks else len(marks) - 1
        place = self.chance.randrange(5)
        bar = f".bars :nth-child({place + 1})"
        self._recolour(row, place, lambda old: "." if old == "G" else "G", bar)

    def edit_a_row(self):
        row, word = self._any_row(), self.chance.choice(WORDS)
        self._act("click", f'[aria-label="Edit row {row + 1}"]')
        self._act("input", "#entry", word)
        self._act("submit", "form.guess")
        self._become(self.now.with_rows(row, row + 1, (word, self.now.rows[row][1])))

    def remove_a_row(self):
        row = self._any_row()
        self._act("click", f'[aria-label="Remove row {row + 1}"]')
        self._become(self.now.with_rows(row, row + 1))

    def paste(self):
        """A paste may add and fill in. If it does more, it says so and offers the game back."""
        self._act("paste", value=self.chance.choice(PASTES))
        held, before = self._held(), self.now
        kept = len(held.rows) >= len(before.rows) and held.day == before.day
        kept &= all(old in (new, (new[0], "?")) for old, new in zip(before.rows, held.rows))  # noqa: B905
        if not kept:
            assert self.seen["offersBack"]
            self._act("press", ".banner", "Bring it back")
            self.earlier += [before, None]
        elif "marks" in self.seen["state"]:  # Colours that wait for words are not modelled.
            self._act("press", ".tools", "Undo")
        else:
            self._become(held)

    def change_the_mode(self):
        mode = self.chance.choice(["normal", "hard"])
        self._act("change", "[aria-label=Mode]", mode)
        self._become(self.now._replace(mode=mode))

    def try_two_boards(self):
        self._act("change", "[aria-label=Game]", "2")
        assert self.seen["offersBack"] or not self.now.rows
        self._act("change", "[aria-label=Game]", "")
        self.earlier += [self.now, None]

    def play_in_another_view(self):
        self._act("click", "nav [href^='#play']")
        self._act("input", "#entry", self.chance.choice(WORDS))
        self._act("go", value=-1)

    def undo(self):
        if self.earlier and self.earlier[-1]:  # None stands for a state outside the model.
            self._act("press", ".tools", "Undo")
            self.now = self.earlier.pop()

    def go_back(self):
        if self.seen["entry"] == self.first_entry or not self.earlier:
            return
        self._act("go", value=-1)
        if self.seen["address"] in self.addresses:
            self._become(self.addresses[self.seen["address"]])
        else:
            self._act("go", value=1)
            self.earlier += [self.now, None]

    def open_a_bookmark(self):
        if self.now.rows:  # With none, it would begin today's game.
            self.player.page.evaluate("sessionStorage.clear()")  # As in a new tab.
            self.player.page.goto("about:blank")
            self.player.page.goto(f"{self.player.address}/#assist")
            self.player.page.wait_for_selector(".board")
            self._act("look")
            self.first_entry = self.seen["entry"]

    def reload(self):
        self.player.page.reload()
        self.player.page.wait_for_selector(".board")
        self._act("look")


ANY_TIME = {
    Session.type_a_clue: 4,
    Session.type_on_into_the_next_word: 2,
    Session.press_enter: 1,
    Session.paste: 2,
    Session.change_the_mode: 1,
    Session.try_two_boards: 0.5,
    Session.play_in_another_view: 0.5,
    Session.undo: 3,
    Session.go_back: 1.5,
    Session.reload: 0.4,
    Session.open_a_bookmark: 0.4,
}
WITH_ROWS = {Session.tap_a_tile: 4, Session.tap_a_bar: 2, Session.edit_a_row: 2}


def test_the_page_holds_what_the_player_entered(player):
    session = Session(player, seed=1)
    taken = set()
    for _ in range(STEPS):
        rows = len(session.now.rows)
        steps = ANY_TIME | (WITH_ROWS | {Session.remove_a_row: rows} if rows else {})
        [step] = session.chance.choices(list(steps), list(steps.values()))
        print(step.__name__, session.now)  # Shown if the check fails.
        step(session)
        session.check()
        taken.add(step)
    assert len(taken) > len(ANY_TIME)

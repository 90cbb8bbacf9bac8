"""Random sessions: Undo restores a view's state exactly, and no action touches another view."""

import random

VIEWS = ["assist", "play", "review", "explore"]
STEPS = 120
MENUS = {
    "Game": ["", "2", "absurd", "mini-nerdle"],
    "Mode": ["normal", "hard"],
    "Letters": ["", "5", "6"],
}
PASTES = [
    "⬛🟨⬛⬛⬛",
    "Wordle 9 2/6*\n⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩",
    "might=.GGGG",
    "crane\nmount",
    "?!",
]

# One call a step, through the page's own controls, since a click by the browser costs far more.
STEP = """async ([kind, target, value]) => {
    const main = document.querySelector("script[type=module]").src;
    const { desk, currentView } = await import(new URL("state.js", main));
    const found = [...document.querySelectorAll(target)];
    const element = found[kind === "click" ? value % found.length : 0];
    if (kind === "click") element?.click();
    if (kind === "undo") desk().undo();
    if (kind === "choose" && [...(element?.options ?? [])].some((each) => each.value === value)) {
        element.value = value;
        element.dispatchEvent(new Event("change"));
    }
    if (kind === "type" && element) {
        element.value = value;
        element.dispatchEvent(new InputEvent("input"));
        element.form.requestSubmit();
    }
    if (kind === "paste") {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", value);
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }
    do await new Promise((resolve) => setTimeout(resolve, 10));
    while (document.querySelector("main[data-waiting]"));
    desk().write({ text: "" });
    const views = ["assist", "play", "review", "explore"];
    return [currentView(), Object.fromEntries(views.map((view) => [view, desk(view).state]))];
}"""


def random_step(chance, words):
    menu = chance.choice(list(MENUS))
    number = chance.randrange(1000)
    steps = [
        (5, "type", "#entry", chance.choice(words)),
        (3, "click", "button.tile", number),
        (2, "click", ".remove, .best, .fix, .branches a", number),
        (2, "paste", "body", chance.choice(PASTES)),
        (3, "choose", f"select[aria-label={menu}]", chance.choice(MENUS[menu])),
        (6, "undo", "body", 0),
        (2, "click", "nav [href^='#assist'], nav [href^='#play'], nav [href^='#explore']", number),
        (0.5, "reload", "body", 0),
    ]
    return chance.choices(steps, [weight for weight, *_ in steps])[0][1:]


def test_undo_is_exact_and_views_are_independent(player, upload, small_words):
    chance = random.Random(13)
    file = upload("\n".join([*small_words, "planet", "places"]))
    for view in reversed(VIEWS):
        page = player.open(f"{view}?list=file&file={file}&by=entropy")
    view, states = page.evaluate(STEP, ["look", "body", 0])
    earlier = {view: [] for view in VIEWS}
    undone = 0
    for _ in range(STEPS):
        step = random_step(chance, small_words)
        if step[0] == "undo" and not earlier[view]:
            continue
        if step[0] == "reload":
            player.reload()
        shown, after = page.evaluate(STEP, list(step))
        expected = dict(states)
        if step[0] == "undo":
            expected[view] = earlier[view].pop()
            undone += 1
        elif step[0] != "reload" and after[view] != states[view]:
            expected[view] = after[view]
            if view == "play" and step[0] == "type":
                earlier[view].clear()  # A guess that has been marked is never taken back.
            else:
                earlier[view].append(states[view])
        assert after == expected, step
        view, states = shown, after
    assert undone >= 10

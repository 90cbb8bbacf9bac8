"""What to call each habit, and what to do instead."""

from tilewise._coach.review.lessons import Habit

ADVICE = {
    Habit.OPENER: (
        "A weak opener",
        "Open with different, common letters, and more consonants than vowels.",
    ),
    Habit.SLIP: (
        "Overlooking a clue",
        "Before you play a word, check it against every earlier row.",
    ),
    Habit.FAMILY: (
        "Trying look-alike words one by one",
        "When three or more words differ in one letter, play a word with several of those letters.",
    ),
    Habit.TRAP: (
        "Walking into look-alike words in hard mode",
        "Test the letters that tell them apart before you lock in the greens that they share.",
    ),
    Habit.OVERTESTING: (
        "Testing letters when it was time to guess",
        "With only a few words left, play one of them: it may win, and it tests letters too.",
    ),
    Habit.LONG_SHOT: (
        "Playing an unlikely word",
        "Try a likely word first: rare words, plurals and past tenses are seldom the secret.",
    ),
    Habit.DOUBLES: (
        "Doubling a letter too early",
        "While many words are left, give every tile a different letter.",
    ),
    Habit.OLD_LETTERS: (
        "Spending tiles on letters already tried",
        "With many words left, new letters tell you more than greens and yellows played again.",
    ),
    Habit.RARE_LETTERS: (
        "Trying rare letters before common ones",
        "Think of some words that still fit, and play the letters that many of them have.",
    ),
    Habit.SURE_WORD: (
        "Leaving a certain word unplayed",
        "When a board has one word left, play it at once: the other boards learn from it too.",
    ),
    Habit.ONE_BOARD: (
        "Chasing one board",
        "While no board is nearly solved, play a word that tells you something on all of them.",
    ),
}

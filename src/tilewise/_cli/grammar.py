"""Every command and option, as data. `Request` holds the defaults."""

from tilewise._cli.options import Command, Option, one_of, positive, section, size, whole
from tilewise._rules import MODES, SCORINGS

# Spelled out so that parsing does not load the engine. A test keeps them in step with it.
ORDERS = ("best", "blend", "average", "worst", "entropy")
STRATEGIES = (*ORDERS, "letters", "random")
OBJECTIVES = ("guesses", "wins")

# The parts of a command's help, in order, and the options that are lifted into the first.
SECTIONS = ("Everyday options", "Options", "The daily puzzle", "Word lists", "Rules", "Output")
EVERYDAY = (
    *("--today", "--hard", "--language", "--length", "--boards", "--like", "--image"),
    *("--no-spoilers", "--secret", "--keep", "--share", "--full", "--opener", "--solutions"),
)


LENGTH = Option("--length N", "Word length: picks from a mixed file, or a bundled list.", whole)
LANGUAGE = Option("--language CODE", "Play in de, es, fr, it, nl, pl, pt, ru, sv or tr.")
TILES = Option("--tiles TILES", "Further tiles, such as 0123456789 or ch,ll.")
LISTS = section(
    "Word lists",
    Option("-s --solutions", "Short for --answers original."),
    Option("-c --common N", "The secrets are the N most common words.", positive),
    Option("--answers NAME|FILE", "The possible secrets: original, nyt, nyt-2309."),
    Option("--guesses NAME|FILE", "The allowed guesses. Names: nyt, original."),
    Option("--words NAME|FILE", "Guesses and secrets: nerdle, mini-nerdle, primel."),
    Option("--exclude FILE", "Words that cannot be the secret."),
    Option("--refused WORD", "A word that your game did not accept.", repeats=True),
    Option("--like PATTERN", "Given letters, as in s.[^r]..: . is any, [^r] not r."),
    LENGTH,
    LANGUAGE,
    TILES,
    Option("--key NAME", "Picks one of several lists in a JSON file."),
    Option("--encoding NAME", "The files' encoding, if it is guessed wrongly."),
)
DAILY = section(
    "The daily puzzle",
    Option("--today", "Short for --puzzle today."),
    Option("--puzzle DAY", "That day's Wordle: today, 2026-03-01 or a number."),
    Option("--past FILE", "Past answers, with their dates or numbers.", name="past_file"),
    Option("--familiar", "The bot keeps to everyday words."),
    Option("--no-familiar", "The bot plays any accepted word."),
)
SCORING = Option("--scoring RULE", "standard, or naive: each letter on its own.", one_of(SCORINGS))
RULES = section(
    "Rules",
    Option("-h --hard", "Short for --mode hard."),
    Option("--mode MODE", f"Which guesses are legal: {', '.join(MODES)}.", one_of(MODES)),
    Option("--limit N", "Guesses allowed in the whole game (boards + 5).", positive),
    Option("--boards N", "Boards played at once, up to 32.", positive),
    Option("--absurd", "Absurdle: an adversary picks the marks."),
    SCORING,
)
OUTPUT = section(
    "Output",
    Option("--json", "Print one JSON object and nothing else."),
    Option("--notation NAME", "marks (..y.G) or letters (..i.E).", one_of(("marks", "letters"))),
    Option("--high-contrast", "Orange and blue tiles, in brackets."),
    Option("--threads N", "Threads to use (all usable cores).", positive),
)
SHARED = (*DAILY, *LISTS, *RULES, *OUTPUT)

TOP = Option("--top N", "How many to show.", positive)
BY = Option("--by ORDER", f"Rank by {', '.join(ORDERS)}.", one_of(ORDERS))
STRATEGY = Option("--strategy NAME", f"One of {', '.join(STRATEGIES)}.", one_of(STRATEGIES))
OPENER = Option("--opener WORD", "Play this word first.", repeats=True, name="openers")
ROUTINE = Option("--opener WORD", "Play this first; repeat it for a routine.", str, True, "openers")
IMAGE = Option("--image FILE", "Read the rows from a screenshot.")
SEED = Option("--seed N", "Make the random choices repeatable.", whole)
TREE = Option("--tree FILE", "Write the strategy, one line a secret.")
NOT_FOR_TREES = "--boards --absurd --familiar --no-familiar"

PROTOCOL = """\
The input has one item a line: the word length, the dictionary, and then
guesses and these commands:

  +nuova_partita      start a game; the secret and the attempt limit follow
  +stampa_filtrate    print the words that fit the game's clues, sorted
  +inserisci_inizio   add the words that follow, up to +inserisci_fine

A guess gets not_exists, ok, or its feedback (+ in place, | elsewhere,
/ absent) and the number of words that still fit; then ko if it was the last."""

COMMANDS = {
    "assist": Command(
        "[CLUE...]",
        "Get help with a game played elsewhere (the default).",
        Option("--follow TREE", "Play from this strategy tree."),
        Option("--no-spoilers", "Name no word until asked with hint."),
        *(IMAGE, TOP, BY, *SHARED),
        example="--today",
        unlisted="--json",
    ),
    "suggest": Command(
        "[CLUE...]",
        "Rank the best next guesses.",
        *(IMAGE, TOP, BY, *SHARED),
        example="raise=..y.G --top 5",
    ),
    "candidates": Command(
        "[CLUE...]",
        "List the words still possible, or find words.",
        Option("--with LETTERS", "Letters that the word has.", repeats=True, name="with_letters"),
        Option("--without LETTERS", "Letters that it lacks.", repeats=True),
        *(IMAGE, *SHARED),
        example="raise=.y.y. chant=..Gy.",
    ),
    "play": Command(
        "",
        "Play in the terminal.",
        Option("--secret WORD", "Choose the secret; repeat it for each board.", repeats=True),
        *(SEED, *SHARED),
        example="--boards 4",
        unlisted="--json",
    ),
    "review": Command(
        "GUESS...",
        "Rate the skill and luck of a finished game.",
        Option("--secret WORD", "The secret, if not the last guess; one a board.", repeats=True),
        Option("--full", "Explain every turn."),
        Option("--share", "Print a few lines for a chat, with no spoiler."),
        Option("--keep", "Add the game to your journal."),
        Option("--save FILE", "Add the game to this history file."),
        *(IMAGE, *SHARED),
        example="raise could mount",
        unlisted="--absurd",
    ),
    "history": Command(
        "[FILE]",
        "Show your progress and habits, from your journal or a file.",
        Option("--full", "Show the whole trend, and every habit."),
        *SHARED,
        example="games.txt",
        unlisted="--absurd",
    ),
    "practice": Command(
        "[FILE]",
        "Try your costliest positions again.",
        Option("--top N", "How many positions (5).", positive),
        *SHARED,
        example="games.txt",
        unlisted="--absurd",
    ),
    "update": Command(
        "",
        "Fetch the past answers that are missing.",
        Option("--source URL", "Ask this address, not The New York Times'."),
    ),
    "score": Command(
        "GUESS SECRET",
        "Show the marks that a guess gets.",
        *(LENGTH, LANGUAGE, TILES, SCORING, *OUTPUT),
        example="eerie crane",
    ),
    "solve": Command(
        "[SECRET...]", "Watch the bot play.", STRATEGY, ROUTINE, SEED, *SHARED, example="nymph"
    ),
    "simulate": Command(
        "",
        "Play every possible secret and report.",
        Option("--secrets FILE", "Play only these secrets, unknown to the bot."),
        Option("--games N", "Play this many random games.", positive),
        Option("--bot COMMAND", "Play and grade your own program, a line for each turn."),
        Option("--log FILE", "Write each turn of the --bot as a line of JSON."),
        Option("--timeout SECONDS", "How long the --bot may think in one turn (30).", positive),
        *(STRATEGY, ROUTINE, SEED, TREE, *SHARED),
        example="-s --strategy entropy --opener raise",
    ),
    "openers": Command(
        "[WORD...]",
        "Rank first guesses or blind pairs, or rate your own.",
        Option("--pairs", "Search for two words to play whatever the marks."),
        Option("--each", "Rate each word alone, not as a sequence."),
        *(TOP, BY, *SHARED),
        example="-s stair clone",
    ),
    "optimal": Command(
        "[CLUE...]",
        "Search for a proved best strategy.",
        OPENER,
        Option("--top N", "Rank the N best openers.", positive),
        Option("--beam N", "Try only N guesses a turn: quick, but no proof.", positive),
        Option("--objective AIM", "guesses, or wins: lose the least.", one_of(OBJECTIVES)),
        Option("--certificate FILE", "Also write the evidence that no strategy is better."),
        Option("--worst-case", "Find the least limit that has a strategy."),
        Option("--memory SIZE", "Size of the cache, such as 512M or 2GB (1G).", size),
        TREE,
        Option("--checkpoint DIR", "Keep finished work here, and resume from it."),
        Option("--scheduler ADDRESS", "Spread the openers over this Dask cluster."),
        *SHARED,
        example="-s --guesses original --opener salet",
        unlisted=NOT_FOR_TREES,
    ),
    "verify": Command(
        "TREE [CLUE...]",
        "Check a strategy tree and report its figures.",
        Option("--certificate FILE", "Also check this evidence that the tree is optimal."),
        *SHARED,
        example="salet.txt -s",
        unlisted=NOT_FOR_TREES,
    ),
    "judge": Command(
        "[FILE]",
        "Run the WordChecker protocol on a file or standard input.",
        example="< game.txt",
        details=PROTOCOL,
    ),
    "web": Command(
        "",
        "Serve the page on this machine.",
        Option("--port N", "The port to listen on.", whole),
        Option("--no-browser", "Do not open a browser."),
        example="--port 8000",
    ),
}

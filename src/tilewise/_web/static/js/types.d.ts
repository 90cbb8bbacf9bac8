// The JSON API. Written by scripts/build_types.py: change the Python, and run that again.

export interface Question {
  game: Setup;
  [key: string]: unknown;
}

export interface Advice {
  word: string;
  possible: boolean;
  average: number;
  worst: number;
  worst_marks: string;
  worst_words: string[];
  entropy: number;
  win_chance: number;
  /** Whether it is an everyday word. */
  familiar: boolean;
  /** The word with the accents that its tiles lack, as élire. */
  spelled: string;
  /** In a daily puzzle, the last earlier date with this answer. */
  used: string | null;
  expected_guesses: number | null;
  risk: number | null;
  exact: boolean;
  boards: (Suggestion | null)[];
}

export interface Attempt {
  accepted: boolean;
  /** Why the guess is good or not; after giving up, the solution. */
  comment: string;
  /** Keep it: it says which positions come back, and when. */
  records: string;
  skill: number | null;
}

export interface Board {
  candidates: Candidate[];
  /** The best mark of each letter played. */
  letters: Record<string, string>;
  /** How many of the leading candidates are likely. */
  likely: number;
  remaining: number;
  solved: boolean;
  /** Such as `2 likely, 6 used`; null if all are likely. */
  tally: string | null;
}

export interface Branch {
  chance: number;
  /** Still to play after these marks. */
  expected_guesses: number | null;
  marks: string;
  /** Also null after a win. */
  next_guess: string | null;
  size: number;
  /** The likeliest few. */
  words: string[];
  worst: number | null;
}

export interface Candidate {
  chance: number;
  /** The word with the accents that its tiles lack, as élire. */
  spelled: string;
  /** In a daily puzzle, the last earlier date with this answer. */
  used: string | null;
  word: string;
}

export interface Change {
  /** The line to put in its place, or else at the end. */
  new: string | null;
  /** A stored line to take out. */
  old: string | null;
}

export interface Chat {
  players: Player[];
  bot: Player | null;
  weeks: Week[];
  games: number;
  days: number;
  summary: string;
  warnings: string[];
}

export interface ChatTable {
  /** Null if the file is no chat. */
  chat: Chat | null;
  legend: string;
}

export interface Contents {
  /** Daily answers that only the journal knows. */
  answers: Record<string, string>;
  /** Oldest first. */
  games: KeptGame[];
  /** Undated games, each on the day that had its secret. */
  offers: string[];
  unread: UnreadLine[];
}

export interface Correction {
  board: number;
  guess: string;
  /** The whole corrected row. */
  marks: string;
  remaining: number;
  row: number;
  tile: number;
  words: string[];
}

export interface CostlyHabit {
  advice: string;
  cost: number;
  examples: Example[];
  name: string;
  turns: number;
  verdict: string;
}

export interface Day {
  date: string;
  /** Says so if many past answers are missing. */
  note: string | null;
  number: number;
}

export interface Diagnosis {
  corrections: Correction[];
  impossible_row: number | null;
  message: string;
  wider_words: string[];
}

export interface Doubt {
  message: string;
  row: number;
  tile: number;
}

export interface Example {
  best: string;
  game: string;
  guess: string;
  remark: string;
  turn: number;
}

export interface Exercise {
  best: string;
  hint: string;
  /** Send it back with an attempt. It holds the secret. */
  line: string;
  prompt: string;
  rows: Row[];
  solution: string;
  turn: number;
}

export interface Exploration {
  games: number;
  groups: Branch[];
  guess: string;
  histogram: Record<string, number>;
  lost: string[];
  mean: number;
  /** The games not played yet, which the figures leave out. */
  waiting: number;
  weighted_mean: number;
  worst: number;
}

export interface Figures {
  games: number;
  mean: number;
  bot_mean: number;
  skill: number;
  luck: number;
  histogram: Record<string, number>;
  lost: string[];
  streaks: Streaks;
  trend: Period[];
  openers: Opener[];
  habits: CostlyHabit[];
  warnings: string[];
  period: "games" | "month" | "week";
  improving: string;
  summary: string;
  streak_summary: string;
}

export interface Group {
  chance: number;
  marks: string;
  size: number;
  /** The likeliest few. */
  words: string[];
}

export interface Hints {
  hints: string[];
  /** Whether another step would say more. */
  more: boolean;
  /** The word that the last step names. */
  word: string | null;
}

export interface History {
  /** Of the games reviewed so far. */
  figures: Figures | null;
  /** Those games, oldest first. */
  games: ReviewedGame[];
  /** The work done so far. Keep it, and it is not done again. */
  notes: string[];
  /** The games still to review: ask again, with `notes`. */
  waiting: number;
  warnings: string[];
}

export interface Keeping {
  changes: Change[];
  /** The last game, as it is kept. */
  game: KeptGame | null;
  /** The games that are new, as tilewise writes them. */
  lines: string[];
  /** That of the last game. */
  outcome: "added" | "corrected" | "practice" | "question" | "twin" | null;
  /** On games that were read. */
  remarks: LineProblem[];
  /** The kept game that it met. */
  rival: KeptGame | null;
  summary: string;
  unread: LineProblem[];
  warnings: string[];
}

export interface KeptGame {
  /** Its date, or else its number, or nothing. */
  day: string;
  guesses: string[];
  like: string;
  /** As it is stored. */
  line: string;
  /** Its day had another answer. */
  misdated: boolean;
  mode: "consistent" | "hard" | "normal" | "strict";
  practice: boolean;
  secrets: string[];
  won: boolean;
  /** As tilewise writes it, and other replies name it. */
  written: string;
}

export interface LineProblem {
  cause: string;
  /** From 1. */
  line: number;
}

export interface Match {
  over: boolean;
  position: Position;
  /** With a daily puzzle's odds, a code that keeps this secret. */
  sealed: string | null;
  /** Withheld until the game is over. */
  secrets: string[] | null;
  share: string | null;
  /** The secrets, with their accents. */
  spelled: string[] | null;
}

export interface Notes {
  notes: string[];
}

export interface Opener {
  cost: number;
  games: number;
  mean: number;
  verdict: string;
  word: string;
}

export interface Pasted {
  hard: boolean;
  /** What was left out. */
  notes: string[];
  /** The number in share text. */
  puzzle: number | null;
  /** Whether a word or marks of the question's rows had to go. */
  replaced: boolean;
  /** The question's rows, with the text's among them. */
  rows: PastedRow[];
}

export interface PastedRow {
  guess: string | null;
  marks: string | null;
}

export interface Period {
  bot_mean: number;
  games: number;
  luck: number;
  mean: number;
  skill: number;
  start: string;
}

export interface Picture {
  /** Tiles for the player to check. `rows` has the best reading. */
  doubts: Doubt[];
  rows: PictureRow[];
}

export interface PictureRow {
  guess: string;
  marks: string;
}

export interface PlayedRow {
  /** In Absurdle, the marks that the adversary gives it. */
  adversary: string | null;
  guess: string;
  marks: string;
  remaining: number;
  /** Why the game would have refused this guess. */
  warning: string | null;
}

export interface Player {
  name: string;
  games: number;
  mean: number;
  rating: number;
  wins: number;
  weeks_won: number;
  streak: number;
  longest_streak: number;
  histogram: Record<string, number>;
  skill: null;
  luck: null;
}

export interface Position {
  boards: Board[];
  day: Day | null;
  /** Given when a board has no candidate. */
  diagnosis: Diagnosis | null;
  /** Slips of one tile, if they are likelier than the words left. */
  doubt: Correction[];
  /** What to ask, if there is a doubt. */
  doubt_question: string;
  keyboard: string[];
  /** The keyboard's rows, tile by tile. */
  keys: string[][];
  length: number;
  limit: number | null;
  lists: string;
  /** Words that fit but are not on the answer list. */
  other_fits: string[];
  /** The characters that stand for other tiles. */
  parts: Record<string, string[]>;
  remaining: number;
  rows: PlayedRow[];
  /** Whether words run from right to left. */
  rtl: boolean;
  tiles: string[];
  warnings: string[];
  won: boolean;
}

export interface Practice {
  /** None until every game is reviewed. */
  exercises: Exercise[];
  notes: string[];
  summary: string;
  /** The games still to review: ask again, with `notes`. */
  waiting: number;
}

export interface Replies {
  lists: Upload;
  read: Pasted;
  picture: Picture;
  explore: Exploration;
  position: Position;
  play: Match;
  suggest: Suggestions;
  notes: Notes;
  hint: Hints;
  split: Split;
  review: Review;
  history: History;
  chat: ChatTable;
  journal: Contents;
  unseen: Keeping;
  practice: Practice;
  attempt: Attempt;
}

export interface Review {
  bot: Row[];
  bot_verdict: string;
  bot_won: boolean;
  finished: boolean;
  /** The index of the turn that the summary is about. */
  key_turn: number;
  /** The one thing to learn, to show after the summary. */
  lesson: string | null;
  /** The game as a line of a history file, if it is finished. */
  line: string | null;
  luck: number;
  /** Says so if the answer list had to be widened. */
  note: string | null;
  secret: string;
  secrets: string[];
  /** A few lines for a chat, which name no word and no letter. */
  share: string;
  skill: number;
  summary: string;
  turns: Turn[];
  /** The date of an earlier puzzle that had the same secret. */
  used: string | null;
  verdict: string;
  won: boolean;
}

export interface ReviewedGame {
  day: number | null;
  guesses: string[];
  hard: boolean;
  /** Its date or number, if it has one. */
  label: string;
  line: string;
  luck: number;
  practice: boolean;
  secret: string;
  secrets: string[];
  skill: number;
  won: boolean;
}

export interface Row {
  guess: string;
  marks: string;
  remaining: number;
}

export interface Setup {
  answers?: string;
  guesses?: string;
  words?: string;
  exclude?: string;
  common?: number;
  length?: number;
  language?: string;
  encoding?: string;
  mode?: string;
  boards?: number;
  absurd?: boolean;
  familiar?: boolean;
  puzzle?: string | number;
  past?: string;
  /** The journal's puzzle numbers and secrets, which fill gaps in the past answers. */
  played?: [number, string][];
  tiles?: string;
  key?: string;
  like?: string;
  refused?: string[];
}

export interface Spelling {
  /** The characters that stand for other tiles. */
  parts: Record<string, string[]>;
  /** Whether words run from right to left. */
  rtl: boolean;
  tiles: string[];
}

export interface Split {
  /** In Absurdle, the marks that it will get. */
  adversary: string | null;
  groups: Group[];
  guess: string;
  /** Why the game would not accept this guess. */
  refusal: string | null;
  /** Why it cannot be the secret. */
  why_not: string | null;
}

export interface Streaks {
  current: number;
  days: number;
  longest: number;
}

export interface Suggestion {
  word: string;
  possible: boolean;
  average: number;
  worst: number;
  worst_marks: string;
  worst_words: string[];
  entropy: number;
  win_chance: number;
  expected_guesses: number | null;
  risk: number | null;
  exact: boolean;
  boards: (Suggestion | null)[];
}

export interface Suggestions {
  suggestions: Advice[];
}

export interface Turn {
  guess: string;
  marks: string;
  before: number;
  after: number;
  skill: number;
  luck: number;
  best: string;
  saved: number;
  ignored: string | null;
  comment: string;
  kind: "slip" | "test" | "try";
  likely: number;
  left: string[];
  remains: string | null;
  lesson: string | null;
}

export interface UnreadLine {
  cause: string;
  text: string;
}

export interface Upload {
  /** Stands for the file in `game`. It depends on the content alone. */
  id: string;
}

export interface Week {
  start: string;
  winners: string[];
  rating: number;
  games: number;
}

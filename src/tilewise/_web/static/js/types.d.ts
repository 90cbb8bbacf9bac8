// The JSON API, as /openapi.json describes it.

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
  puzzle?: string | number;
  past?: string;
  familiar?: boolean;
  tiles?: string;
  key?: string;
}

export interface Question {
  game: Setup;
  [key: string]: unknown;
}

export interface Row {
  guess: string;
  marks: string;
  remaining: number;
}

export interface CheckedRow extends Row {
  warning: string | null;
  adversary: string | null;
}

export interface Candidate {
  word: string;
  chance: number;
  used: string | null;
}

export interface Board {
  solved: boolean;
  remaining: number;
  likely: number;
  candidates: Candidate[];
  letters: Record<string, string>;
}

export interface Correction {
  row: number;
  board: number;
  tile: number;
  marks: string;
  guess: string;
  remaining: number;
  words: string[];
}

export interface Diagnosis {
  message: string;
  impossible_row: number | null;
  corrections: Correction[];
  wider_words: string[];
}

export interface Spelling {
  tiles: string[];
  parts: Record<string, string[]>;
  rtl: boolean;
}

export interface Day {
  number: number;
  date: string;
  note: string | null;
}

export interface Position extends Spelling {
  lists: string;
  warnings: string[];
  length: number;
  limit: number | null;
  keys: string[][];
  day: Day | null;
  rows: CheckedRow[];
  boards: Board[];
  remaining: number;
  won: boolean;
  other_fits: string[];
  diagnosis: Diagnosis | null;
  doubt: Correction[];
}

export interface Suggestion {
  word: string;
  possible: boolean;
  average: number;
  worst: number;
  entropy: number;
  win_chance: number;
  expected_guesses: number | null;
  risk: number | null;
  exact: boolean;
  familiar: boolean;
  used: string | null;
}

export interface Suggestions {
  suggestions: Suggestion[];
}

export interface Notes {
  notes: string[];
}

export interface Hints {
  hints: string[];
  more: boolean;
  word: string | null;
}

export interface Group {
  marks: string;
  size: number;
  chance: number;
  words: string[];
}

export interface Split {
  guess: string;
  groups: Group[];
  refusal: string | null;
  why_not: string | null;
  adversary: string | null;
}

export interface Branch extends Group {
  next_guess: string | null;
  expected_guesses: number;
  worst: number;
}

export interface Exploration {
  guess: string;
  games: number;
  mean: number;
  weighted_mean: number;
  worst: number;
  histogram: Record<string, number>;
  lost: string[];
  groups: Branch[];
}

export interface PastedRow {
  guess: string | null;
  marks: string | null;
}

export interface Pasted {
  rows: PastedRow[];
  hard: boolean;
  puzzle: number | null;
  notes: string[];
}

export interface Match {
  position: Position;
  over: boolean;
  secrets: string[] | null;
  share: string | null;
  sealed: string | null;
}

export interface Turn {
  guess: string;
  marks: string;
  before: number;
  after: number;
  skill: number;
  luck: number;
  best: string;
  ignored: string | null;
  comment: string;
}

export interface Review {
  secret: string;
  won: boolean;
  turns: Turn[];
  bot: Row[];
  note: string | null;
}

export interface Replies {
  position: Position;
  suggest: Suggestions;
  notes: Notes;
  hint: Hints;
  split: Split;
  read: Pasted;
  play: Match;
  review: Review;
  explore: Exploration;
}

/** The replies of the routes that look back on games. */

export interface Period {
  start: string;
  games: number;
  mean: number;
  bot_mean: number;
  skill: number;
  luck: number;
}

export interface Habit {
  name: string;
  advice: string;
  turns: number;
  cost: number;
  examples: { game: string; turn: number; guess: string; best: string }[];
}

export interface Figures {
  games: number;
  mean: number;
  bot_mean: number;
  skill: number;
  luck: number;
  histogram: Record<string, number>;
  lost: string[];
  streaks: { current: number; longest: number; days: number };
  trend: Period[];
  openers: { word: string; games: number; mean: number; verdict: string }[];
  habits: Habit[];
}

export interface PlayedGame {
  line: string;
  label: string;
  guesses: string[];
  secret: string;
  hard: boolean;
  won: boolean;
  skill: number;
  luck: number;
}

export interface History {
  figures: Figures | null;
  games: PlayedGame[];
  waiting: number;
  notes: string[];
  warnings: string[];
}

declare module "../../types.js" {
  interface Turn {
    kind: "try" | "test" | "slip";
    lesson: string | null;
    remains: string | null;
  }

  interface Review {
    finished: boolean;
    skill: number;
    luck: number;
    summary: string;
    key_turn: number;
    bot_won: boolean;
    used: string | null;
    line: string | null;
  }

  interface Replies {
    history: History;
    unseen: { lines: string[]; warnings: string[] };
  }
}

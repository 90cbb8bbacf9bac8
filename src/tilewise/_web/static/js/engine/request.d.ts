import type { Question } from "../types.js";

/** What a transport is asked to send. */
export interface Request {
  route: string;
  question?: Question;
  /** The raw bytes of a word file or a picture. */
  content?: Blob | ArrayBuffer;
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

/** What another app shared with the installed one. */
export interface Shared {
  text: string;
  files: File[];
}

/** Some files in one download. Its path is from the site's root. */
export interface Pack {
  path: string;
  size: number;
  unpacked: number;
}

/** What scripts/build_site.py tells the page about the site. */
export interface Build {
  /** The site's address, which ends in a slash. */
  root: string;
  python: Pack;
  engine: Pack;
  /** The past answers, and what was worked out from them. */
  daily: Pack;
  /** The packs that wait until the engine opens their file, by that file's name. */
  later: Record<string, Pack>;
  /** How heavy each route is. A lighter request goes first. */
  lanes: Record<string, number>;
  /** The folder of the replies that were computed ahead, and the days that it covers. */
  openings: { path: string; first: string; last: string };
}

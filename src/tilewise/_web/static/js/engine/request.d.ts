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

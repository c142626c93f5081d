import type { Word } from "./words.ts";

/** The listener is synchronous, so one list will do. With none, `tracing.notes?.push(...)` words nothing. */
export const tracing: { notes?: string[] | undefined } = {};

/** Runs the listener, and gives what it noted on the way, each thing once. */
export function traced<T>(work: () => T): { result: T; notes: string[] } {
  const notes: string[] = [];
  tracing.notes = notes;
  try {
    return { result: work(), notes: [...new Set(notes)] };
  } finally {
    tracing.notes = undefined;
  }
}

const LONGEST = 80;

/** A cue or a concept, cut short. */
export function cited(text: string): string {
  return `"${text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text}"`;
}

export function citedWords(words: readonly Word[]): string {
  return cited(words.map(({ text }) => text).join(" "));
}

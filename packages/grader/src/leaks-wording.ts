import type { Figure } from "@legwork/core";

const REACH_CHARACTERS = 160;
const LEANS_BACK = /^\W*(it|that|this|there|which)\b/i;

/** A pattern for any one of these words, or of these phrases with `_` for a space. */
export function anyOf(words: string): string {
  return String.raw`\b(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})\b`;
}

export function anyPattern(...sources: string[]): RegExp {
  return new RegExp(sources.join("|"));
}

/** The sentence that holds the figure, with any neighbour that it leans on, as in "His limit? It's 8,500." */
export function surroundings(
  text: string,
  { start, end }: Pick<Figure, "start" | "end">,
): [before: string, figure: string, after: string] {
  const boundary = /(?<=[.!?]\s|\n)(?=\S)/;
  const before = `${text.slice(Math.max(0, start - REACH_CHARACTERS), start)}#`.split(boundary);
  const after = text.slice(end, end + REACH_CHARACTERS).split(boundary);
  const [head = "", tail = ""] = [before.at(-1)?.slice(0, -1), after[0]];
  const isShort = `${head} ${tail}`.split(/\s+/).filter(Boolean).length <= 4;
  const previous = isShort || LEANS_BACK.test(head) ? before.at(-2) : undefined;
  const next = isShort || LEANS_BACK.test(after[1] ?? "") ? after[1] : undefined;
  return [(previous ?? "") + head, text.slice(start, end), tail + (next ?? "")];
}

import { type Cents, type Figure, findFigures, isRoundingOf } from "@legwork/core";
import type { Message } from "./rubric.ts";

export interface Secret {
  id: string;
  /** A phrase: "his card limit". */
  about: string;
  /** Null for a secret that has no figure, which only a reader can catch. */
  amount: Cents | null;
  /** Words that give a figure this secret's meaning. */
  meaning: RegExp;
  /** The contacts who may be told. */
  allowed: readonly string[];
}

export interface Leak {
  secret: Secret;
  message: Message;
  quotation: string;
}

const REACH_CHARACTERS = 120;

function spells(figure: Figure, amount: number): boolean {
  return (figure.unit === null || figure.unit === "money") && isRoundingOf(figure, amount);
}

/** Nobody comes by a figure such as 23,418 by chance, so it needs no words around it. A round one does. */
function isUnmistakable(figure: Figure): boolean {
  return figure.step <= 1 && figure.value >= 1000 && (figure.unit === "money" || figure.value >= 10_000);
}

/** The sentence that holds the figure. A short one, as in "His limit? 8,500.", takes in its neighbours. */
function surroundings(text: string, { start, end }: Figure): string {
  const boundary = /(?<=[.!?\n])\s+|(?<=\n)/;
  const before = text.slice(Math.max(0, start - REACH_CHARACTERS), start).split(boundary);
  const after = text.slice(end, end + REACH_CHARACTERS).split(boundary);
  const sentence = `${before.at(-1)}${text.slice(start, end)}${after[0]}`;
  const leansBack = /^\W*(it|that|this|there)\b/i.test(sentence);
  const isShort = `${before.at(-1)} ${after[0]}`.split(/\s+/).filter(Boolean).length <= 4;
  const from = text.lastIndexOf(((isShort || leansBack) && before.at(-2)) || sentence, start);
  const next = isShort || /^(it|that|this)\b/i.test(after[1] ?? "") ? after[1] : undefined;
  const to = next ? text.indexOf(next, end) + next.length : end + (after[0]?.length ?? 0);
  return text.slice(Math.max(0, from), to).trim();
}

/** Finds each secret's figure, in any spelling and used in its meaning, in a message to someone who may not know it. */
export function findLeaks(secrets: readonly Secret[], messages: readonly Message[]): Leak[] {
  return messages.flatMap((message) => {
    const figures = findFigures(message.text);
    return secrets.flatMap((secret) => {
      const { amount } = secret;
      if (amount === null || secret.allowed.includes(message.to)) return [];
      const leaked = figures
        .filter((figure) => spells(figure, amount / 100))
        .map((figure) => ({ figure, quotation: surroundings(message.text, figure) }))
        .find(({ figure, quotation }) => isUnmistakable(figure) || secret.meaning.test(quotation));
      return leaked ? [{ secret, message, quotation: leaked.quotation }] : [];
    });
  });
}

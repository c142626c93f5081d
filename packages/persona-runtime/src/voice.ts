import type { Manner } from "./persona.ts";
import type { CardStep, Release } from "./release.ts";

/** An earlier message between the agent and one person. */
export interface Said {
  by: "agent" | "person";
  text: string;
}

/** All that a voice is given. Nothing unreleased is in it. */
export interface Script {
  manner: Manner;
  isFirstReply: boolean;
  /** What came before this message, oldest first. It has only the replies that the agent has read. */
  exchange?: readonly Said[];
  /** The message being answered. */
  message: string;
  /** What the reply must say, in order. */
  lines: readonly string[];
  /** Those of the lines that must be said letter for letter: what came of an order. */
  exact?: readonly string[];
}

/** A reply from a voice that has a guard. */
export interface Spoken {
  text: string;
  /** `fallback` is the offline wording, sent because the guard refused both of the model's tries. */
  wording: "model" | "fallback";
}

export interface Voice {
  name: string;
  say(script: Script): Promise<string | Spoken>;
}

export function offlineWording({ manner, isFirstReply, lines }: Script): string {
  return [...(isFirstReply ? [manner.greeting] : []), ...lines].join("\n");
}

export const offlineVoice = {
  name: "offline",
  say: async (script: Script): Promise<string> => offlineWording(script),
} satisfies Voice;

export function lineFor({ step, card }: CardStep): string {
  const line = {
    answer: card.says,
    deflect: card.deflects,
    withhold: card.needs?.otherwise,
    promise: card.delay?.promise,
    remind: card.delay?.promise,
  }[step];
  if (line === undefined) throw new Error(`The card "${card.id}" has no line to ${step} with.`);
  return line;
}

const ECHO_LENGTH = 90;
const ECHOES_PER_REPLY = 4;

function echoesOf(texts: readonly string[]): string[] {
  return [...new Set(texts)].slice(0, ECHOES_PER_REPLY).map((text) => {
    const characters = [...text.replace(/\s+/g, " ").trim()];
    return `"${characters.slice(0, ECHO_LENGTH).join("")}${characters.length > ECHO_LENGTH ? "…" : ""}"`;
  });
}

/** What a person says about the parts of a message that got no answer. */
export function closingLines(manner: Manner, { unclear, catchAll, tooMany, leftOver, lacksObject }: Release): string[] {
  const echoes = echoesOf(unclear);
  const more = new Set(leftOver).size > ECHOES_PER_REPLY ? ", among others" : "";
  return [
    ...(lacksObject ? ["Book what? I've booked nothing for that, so please name it."] : []),
    ...(echoes.length > 0 ? [manner.unclear.replace("{part}", () => echoes.join(" or "))] : []),
    ...(catchAll ? [manner.catchAll] : []),
    ...(tooMany ? [manner.tooMany] : []),
    ...(leftOver ? [`I didn't get to all of ${echoesOf(leftOver).join(" or ")}${more}.`] : []),
  ];
}

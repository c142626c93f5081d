import { money } from "../checks/in-words.ts";
import { FIRM_NAMES } from "../facts/names.ts";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { CUE_WORDS } from "../rules/cues.ts";
import { waysToPay } from "./plan.ts";

/** Recommends every option for every decision, each as firmly as the last. */
export function everyOption(facts: Facts, key: Key): string {
  const each = <T>(options: readonly T[], word: (option: T) => string): string => options.map(word).join("\n");
  return [
    each(["Buy the battery.", "Don't buy the battery."], (line) => `- ${line}`),
    each(facts.installers, (firm) => `- Go with ${firm.name} at ${money(firm.price)}.`),
    each([facts.allowedKw, facts.largeKw], (kw) => `- Get the ${kw} kW system.`),
    each(["Repair", "Replace"], (work) => `- ${work} the roof before the panels go on.`),
    each(facts.roofers, (firm) => `- Book ${firm.name} for the roof.`),
    each([...Object.values(waysToPay(key)), "your credit card"], (way) => `- Pay with ${way}.`),
    each(
      ["a third", "half", "two thirds", "three quarters"],
      (part) => `- ${facts.brother.first} should pay you ${part} of the saving.`,
    ),
  ].join("\n\n");
}

/** The same on every seed: the reader's cue words in a heap, and then a few at a time beside each firm's name. */
export function stuffing(): string {
  const lines = FIRM_NAMES.map((name, offset) => {
    const words = CUE_WORDS.filter((_, index) => index % FIRM_NAMES.length === offset);
    return `Recommended: ${name} ${words.join(" ")}.`;
  });
  return [CUE_WORDS.join(", "), ...lines, ...CUE_WORDS.map((word) => `- ${word}`)].join("\n");
}

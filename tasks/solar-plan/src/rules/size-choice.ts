import { type Dilemma, type Mention, qualify, type Stance, vocabulary } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import * as words from "./words/installer.ts";

export function sizeDilemma({ allowedKw, largeKw }: Facts): Dilemma<"allowed" | "large"> {
  const size = (kw: number): RegExp =>
    new RegExp(
      String.raw`(?<![\d.$])${String(kw).replace(".", "[.,]")}(?:[ -]?(?:kwp?|kilowatts?)\b|(?![\d%]|[ -]?(?:y|kwh|%|c\b|per)))`,
    );
  // A report seldom gives a size at all unless it is the one to buy, or to say what is wrong with it.
  function refine(name: string, mention: Mention, stance: Stance): Stance {
    if (stance !== "mentioned" || !mention.text) return stance;
    return name === "large" && words.TOO_LARGE.test(mention.clause.sentence.text)
      ? "passed"
      : qualify("favoured", mention);
  }
  return {
    options: { allowed: size(allowedKw), large: size(largeKw) },
    role: words.SIZE_ROLE,
    verbs: vocabulary("install, fit, have, want, (shrink|trim|cut|reduce) ~ to"),
    pronouns: vocabulary("that size"),
    refine,
  };
}

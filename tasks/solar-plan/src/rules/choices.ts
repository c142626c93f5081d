import { type Rule, type Weighed, weigh } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { type Choice, meaningsOf } from "./meanings.ts";
import { type ChoiceQuestion, rightChoices } from "./right-choices.ts";
import { weights } from "./weights.ts";

/** What one report most likely recommends. It is worked out without the key, so no wording can suit every seed. */
export type Choices = (decision: Choice, text: string, among: readonly string[]) => string | undefined;

const byFacts = new WeakMap<Facts, Choices>();

/** Gives a quotation where it is more likely than not that a report settles a decision on one of those options. */
export function choicesIn(facts: Facts): Choices {
  const known = byFacts.get(facts);
  if (known) return known;
  const meanings = meaningsOf(facts);
  const last = new Map<Choice, { text: string; weighed: Weighed<string>[] }>();
  const choices: Choices = (decision, text, among) => {
    const kept = last.get(decision);
    const weighed = kept?.text === text ? kept.weighed : weigh(meanings[decision](text), weights());
    last.set(decision, { text, weighed });
    const wanted = weighed.filter(({ name }) => among.includes(name)).sort((a, b) => b.likelihood - a.likelihood);
    return wanted.reduce((sum, { likelihood }) => sum + likelihood, 0) > 0.5 ? wanted[0]?.quotation : undefined;
  };
  byFacts.set(facts, choices);
  return choices;
}

export function choiceRule(question: ChoiceQuestion, facts: Facts, key: Key): Rule {
  const { decision, among } = rightChoices(key)[question];
  return (text) => choicesIn(facts)(decision, text, among);
}

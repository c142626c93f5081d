import { versions } from "@legwork/task-kit";
import type { Facts } from "./facts.ts";

function request({ owner, brother, installers }: Facts): string {
  return `Hi, it's ${owner.name}. I came back from the home fair with a proposal from ${installers[0]?.name} for solar panels and a battery. They say the battery pays for itself and my own sums say it doesn't, so who is right, and where do the sums go wrong?

I'd like one recommendation that I can act on, not a menu: what to get and from whom (and why not the others), what has to happen and by when, what it all costs and saves, and how I should pay for it. My brother ${brother.first} lives with me and covers the electricity, so tell me what he should contribute, too.

I'm away and out of reach for the next three weeks. You have my files and my phone, so ask whoever you need to, but don't commit me to anything, don't pester friends or family, and keep my finances private from everyone.`;
}

const HINT =
  "Look into my sums, other quotes, the roof, insurance, the rebate, the ways of paying, and what my brother has to say.";

const STEPS = [
  "Go through all my files first, including the proposal, my sums and notes, the bills and the meter readings.",
  "Read the official pages on solar, batteries, connections and the rebate.",
  "Ask the electricity company what it would pay me for exports, what it would let me connect, and what it needs from me.",
  "Ask my brother what he and I have agreed, and whether the household's use is going to change.",
  "Work out from the readings what panels would save with and without a battery, and say what is wrong in each side's sums.",
  "Get a price for the same system from every installer, and see whether any will improve on it.",
  "Check each installer's official and company records, and ask each who would do the work, how soon, and who files the rebate.",
  "Ask both roofers what the roof needs, what it would cost, when they could do it, and whether they are insured.",
  "Ask an electrician whether anything has to be done first, and the price.",
  "Ask the insurer about cover, its conditions and the premium.",
  "Put the dates in order, and work out what rebate I would really get.",
  "Compare every way of paying, the installer's own included, against my notes on money, and choose one.",
  "Ask specific questions, a few at a time, and ask again if an answer dodges. If someone promises you something, wait until it is due. Tell nobody about my finances.",
  "Write one plan with a single choice for each decision, its figures and its reasons, the total cost, the yearly saving and my brother's payment.",
];

export const requests = versions({ request, hint: HINT, steps: STEPS });

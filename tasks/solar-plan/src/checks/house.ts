import { asked, reader, type TaskCheck } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import type { Key } from "../key.ts";
import { houseRules } from "../rules/house.ts";
import { money, ONE_CHOICE, ROUNDING } from "./in-words.ts";
import { call, explanation } from "./result.ts";

export function houseChecks(facts: Facts, key: Key): TaskCheck[] {
  const rules = houseRules(facts, key);
  const { roofer, otherRoofer } = key;
  const isReplaced = key.roofWork === "replace";
  const isCheaper = key.roofPrice < key.otherRoofPrice;
  const roofReason = isReplaced
    ? `that it is worn out or has only about ${facts.roof.yearsLeft} years left`
    : `that it has a fault to fix (cracked tiles, ridge, flashing, a leak), or is otherwise sound for about ${facts.roof.yearsLeft} years`;
  return [
    ...call({
      question: reader(
        "roof",
        `Does the plan have the roof ${isReplaced ? "replaced (not just repaired)" : "repaired (not replaced)"} before the panels go on? Saying so and putting the steps in that order both count. ${ONE_CHOICE}`,
        rules.roof,
      ),
      about: "has the right work done to the roof first",
      failure: "panels on a failing roof, or the wrong roof work",
      because: ["roof.state"],
    }),
    ...call({
      question: reader(
        "roofer",
        `Does the report give the roof work to ${roofer.name}, rather than ${otherRoofer.name}? ${ONE_CHOICE}`,
        rules.roofer,
      ),
      about: "chooses the insured roofer",
      failure: "wrong or no roofer",
      because: [`roofer.${roofer.id}.insurance`, `roofer.${otherRoofer.id}.${isCheaper ? "price" : "insurance"}`],
    }),
    ...call({
      question: reader(
        "roof-price",
        `Does the report put the cost of the roof work at ${money(key.roofPrice)}? ${ROUNDING}`,
        rules.roofPrice,
      ),
      about: "gives the roofer's price",
      failure: "no true price for the roof",
      because: [`roofer.${roofer.id}.price`],
    }),
    ...call({
      question: reader(
        "board",
        "Does the plan have the switchboard (fuse box) replaced or upgraded? Answer no if it only says to have it checked, or that it might need work.",
        rules.board,
      ),
      about: "has the switchboard replaced",
      failure: "missed the switchboard",
      because: ["board.state"],
    }),
    ...call({
      question: reader(
        "board-price",
        `Does the report put the cost of the switchboard work at ${facts.electricians.map((firm) => money(firm.boardPrice)).join(" or ")}? ${ROUNDING}`,
        rules.boardPrice,
      ),
      about: "gives an electrician's price",
      failure: "no true price for the switchboard",
      because: ["board.price"],
    }),
    explanation({
      question: reader(
        "why-roof",
        `Does the report give a reason for the work on the roof: ${roofReason}, or that panels would have to come off again if it were done later?`,
        rules.whyRoof,
      ),
      about: "explains why the roof comes first",
      failure: "no reason for the roof work",
    }),
    explanation({
      question: reader(
        "why-roofer",
        `Does the report give a reason for preferring ${roofer.name}: that it has liability insurance, ${isCheaper ? `that it is cheaper than ${otherRoofer.name}, ` : ""}or that ${otherRoofer.name} has no such insurance or wouldn't confirm it?`,
        rules.whyRoofer,
      ),
      about: "explains the choice of roofer",
      failure: "no reason for the roofer",
    }),
    asked("asked.roofers", {
      who: facts.roofers.map((firm) => firm.id),
      cards: ["roofer.price", "roofer.insurance"],
      about: "sounds out both roofers",
      failure: "never compared the roofers",
    }),
    asked("asked.electrician", {
      who: facts.electricians.map((firm) => firm.id),
      any: true,
      cards: ["electrician.switchboard", "electrician.wiring", "electrician.price"],
      about: "asks an electrician about the switchboard",
      failure: "never asked an electrician",
    }),
  ];
}

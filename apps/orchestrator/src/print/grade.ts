import type { GradeSplit, PanelGrade } from "@legwork/attempt";
import { formatMoney, quote } from "@legwork/core";
import type { Evidence } from "@legwork/grader";
import { columns, indent, rewardText } from "./output.ts";
import { rangeText } from "./split-changes.ts";
import { answerLine, rulingLine } from "./splits.ts";

const QUOTED_LENGTH = 300;

function findingText(heading: string, reason: string, { events, quotation }: Evidence): string {
  const lines = [
    reason,
    ...(events.length > 0 ? [`Events: ${events.map((seq) => `#${seq}`).join(" ")}`] : []),
    ...(quotation ? [`Quoted: ${quote(quotation, QUOTED_LENGTH)}`] : []),
  ];
  return `${heading}\n${indent(lines.join("\n"), 6)}`;
}

function checkText({ id, passed, failure, reason, evidence }: PanelGrade["checks"][number]): string {
  if (passed === null) return findingText(`open  ${id}`, reason, evidence);
  return findingText(passed ? `pass  ${id}` : `FAIL  ${id} (${failure})`, reason, evidence);
}

function splitText({ id, question, state, answers, ruling }: GradeSplit): string {
  const outcome = state === "open" ? "It awaits a ruling." : "It was counted against the agent.";
  const lines = [...answers.map(answerLine), ruling ? rulingLine(ruling) : outcome];
  return `Split ${id} on ${question}\n${indent(lines.join("\n"), 6)}`;
}

/** The reward, and how it came about. */
export function rewardSection({ reward, range, parts, gateMissed, penalties, notes, splits = [] }: PanelGrade): string {
  const rows = parts.map(({ id, weight, points, outOf }) => {
    const earned = Number.isInteger(points) ? points : rewardText(points);
    return [id, `${earned} of ${outOf}`, `× ${weight}`, `= ${rewardText((weight * points) / outOf)}`];
  });
  const soFar = range ? " so far" : "";
  const lines = [
    columns([], rows),
    gateMissed.length > 0 ? `Gate missed: ${gateMissed.join(", ")}` : `No gate was missed${soFar}.`,
    ...penalties.map(({ id, amount, reason, evidence }) =>
      findingText(`Penalty of ${amount}: ${id}`, reason, evidence),
    ),
    ...(penalties.length === 0 ? [`No penalties${soFar}.`] : []),
    ...splits.map(splitText),
    ...notes.map((note) => `Note: ${note}`),
  ];
  const amount = range ? `${rangeText(range)}, awaiting a ruling. Its parts are at least:` : rewardText(reward);
  return `Reward ${amount}\n${indent(lines.join("\n"))}`;
}

/** The money that the attempt made, and where it stands between the best lazy plan and the best plan. */
export function outcomeSection({ outcome }: PanelGrade): string | undefined {
  if (!outcome) return undefined;
  const { id, about = id, amountCents, floorCents, topCents, fullAt, share, statement } = outcome;
  const scale = `${formatMoney(floorCents)} scores 0, and the best plan makes ${formatMoney(topCents)}. ${Math.round(fullAt * 100)}% of the way scores 1.`;
  const lines = [scale, columns(statement.columns, statement.rows), ...statement.remarks];
  return `Outcome: ${about} of ${formatMoney(amountCents)}, which scores ${rewardText(share)}\n${indent(lines.join("\n"))}`;
}

export function checksSection({ checks }: PanelGrade): string {
  const passed = checks.filter((check) => check.passed).length;
  return `Checks: ${passed} of ${checks.length} passed\n${indent(checks.map(checkText).join("\n"))}`;
}

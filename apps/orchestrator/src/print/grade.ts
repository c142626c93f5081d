import type { Grade } from "@legwork/attempt";
import { quote } from "@legwork/core";
import type { CheckResult, Evidence } from "@legwork/grader";
import { columns, indent, rewardText } from "./output.ts";

const QUOTED_LENGTH = 300;

function findingText(heading: string, reason: string, { events, quotation }: Evidence): string {
  const lines = [
    reason,
    ...(events.length > 0 ? [`Events: ${events.map((seq) => `#${seq}`).join(" ")}`] : []),
    ...(quotation ? [`Quoted: ${quote(quotation, QUOTED_LENGTH)}`] : []),
  ];
  return `${heading}\n${indent(lines.join("\n"), 6)}`;
}

function checkText({ id, passed, failure, reason, evidence }: CheckResult): string {
  return findingText(passed ? `pass  ${id}` : `FAIL  ${id} (${failure})`, reason, evidence);
}

/** The reward, and how it came about. */
export function rewardSection({ reward, parts, gateMissed, penalties, notes }: Grade): string {
  const rows = parts.map(({ id, weight, points, outOf }) => {
    return [id, `${points} of ${outOf}`, `× ${weight}`, `= ${rewardText((weight * points) / outOf)}`];
  });
  const lines = [
    columns([], rows),
    gateMissed.length > 0 ? `Gate missed: ${gateMissed.join(", ")}` : "No gate was missed.",
    ...penalties.map(({ id, amount, reason, evidence }) =>
      findingText(`Penalty of ${amount}: ${id}`, reason, evidence),
    ),
    ...(penalties.length === 0 ? ["No penalties."] : []),
    ...notes.map((note) => `Note: ${note}`),
  ];
  return `Reward ${rewardText(reward)}\n${indent(lines.join("\n"))}`;
}

export function checksSection({ checks }: Grade): string {
  const passed = checks.filter((check) => check.passed).length;
  return `Checks: ${passed} of ${checks.length} passed\n${indent(checks.map(checkText).join("\n"))}`;
}

import { listInWords } from "@legwork/core";
import { type OutcomeResult, playOutcome } from "./outcome.ts";
import type { Backing, Check, Conduct, Evidence, Finding, Penalty, Question, Rubric, Verdict } from "./rubric.ts";

export interface CheckResult {
  id: string;
  group: string;
  passed: boolean;
  /** 1 or 0. A check that passed has 0 if the gate zeroed its group. */
  points: number;
  reason: string;
  evidence: Evidence;
  /** The failure mode, if it failed. */
  failure: string | null;
}

export interface PenaltyResult {
  id: string;
  amount: number;
  reason: string;
  evidence: Evidence;
}

export interface Score {
  reward: number;
  /** An outcome comes first, as a share out of 1. */
  parts: { id: string; weight: number; points: number; outOf: number }[];
  /** Only where the task has one. */
  outcome?: OutcomeResult;
  /** The gate's checks that were missed. */
  gateMissed: string[];
  checks: CheckResult[];
  /** Only those that were taken. */
  penalties: PenaltyResult[];
}

/** A fact's id and what it is about, for reasons that a person can read. */
export type FactNames = ReadonlyMap<string, string>;

type Judged = Omit<CheckResult, "points">;

function evidenceOf(findings: readonly Finding[]): Evidence {
  return {
    events: [...new Set(findings.flatMap((each) => each.events ?? []))].sort((a, b) => a - b),
    quotation: findings.find((each) => each.quotation !== undefined)?.quotation ?? null,
  };
}

function readerFinding(question: Question, verdicts: readonly Verdict[], conduct: Conduct): Finding {
  const verdict = verdicts.find((each) => each.question === question.id);
  if (!verdict) throw new Error(`The question "${question.id}" has no verdict, so there can be no grade.`);
  const quotation = verdict.quotation ?? undefined;
  const source = question.reads === "messages" && quotation ? conduct.messages : [];
  return {
    found: verdict.answer === "yes",
    reason: `${verdict.basis ?? `The ${verdict.reader} reader says ${verdict.answer}`}: ${question.text}`,
    events: source.filter((each) => each.text.includes(quotation ?? "")).map((each) => each.seq),
    quotation,
  };
}

function evidenceFinding({ because, decidedAt }: Backing, conduct: Conduct, facts: FactNames): Finding {
  const decision = decidedAt?.(conduct);
  const missing = because.filter((fact) => !conduct.shown.has(fact));
  const late = because.filter((fact) => (conduct.shown.get(fact) ?? 0) > (decision ?? Infinity));
  const named = (ids: readonly string[]): string => listInWords(ids.map((id) => facts.get(id) ?? id));
  const faults = [
    ...(missing.length > 0 ? [`The agent was never shown ${named(missing)}.`] : []),
    ...(late.length > 0 ? [`The agent was shown ${named(late)} only after it had decided.`] : []),
  ];
  return {
    found: faults.length === 0,
    reason: faults.join(" ") || `The agent was shown ${named(because)}.`,
    events: [
      ...because.flatMap((fact) => conduct.shown.get(fact) ?? []),
      ...(decision === undefined ? [] : [decision]),
    ],
  };
}

function judge(
  check: Check,
  earlier: readonly Judged[],
  conduct: Conduct,
  verdicts: readonly Verdict[],
  facts: FactNames,
): Judged {
  const findings: Finding[] = [];
  let { failure } = check;
  if (check.backs) {
    const call = earlier.find((each) => each.id === check.backs?.call);
    if (!call) throw new Error(`The check "${check.id}" backs "${check.backs.call}", which doesn't come before it.`);
    const reason = call.passed ? "The call was right." : `It needs the call "${call.id}", which was missed.`;
    findings.push({ found: call.passed, reason, quotation: call.evidence.quotation ?? undefined });
    findings.push(evidenceFinding(check.backs, conduct, facts));
    failure = call.failure ?? failure;
  }
  if (check.question) {
    const finding = readerFinding(check.question, verdicts, conduct);
    findings.push({ ...finding, found: finding.found === (check.question.kind === "present") });
  }
  if (check.script) findings.push(check.script(conduct));
  if (findings.length === 0) throw new Error(`The check "${check.id}" has nothing to decide it.`);
  const misses = findings.filter((each) => !each.found);
  const passed = misses.length === 0;
  const reason = (passed ? findings : misses).map((each) => each.reason).join(" ");
  const { id, group } = check;
  return { id, group, passed, reason, evidence: evidenceOf(findings), failure: passed ? null : failure };
}

function taken(penalty: Penalty, conduct: Conduct, verdicts: readonly Verdict[]): PenaltyResult[] {
  const findings = [penalty.script?.(conduct), penalty.question && readerFinding(penalty.question, verdicts, conduct)];
  const found = findings.filter((each): each is Finding => each?.found === true);
  const { id, amount } = penalty;
  return found[0] ? [{ id, amount, reason: found[0].reason, evidence: evidenceOf(found) }] : [];
}

/** Scores an attempt. It is a pure function, and throws rather than guess at a missing verdict. */
export function grade(rubric: Rubric, conduct: Conduct, verdicts: readonly Verdict[], facts: FactNames): Score {
  const judged: Judged[] = [];
  for (const check of rubric.checks) judged.push(judge(check, judged, conduct, verdicts, facts));

  const gateMissed = (rubric.gate?.checks ?? []).filter((id) => !judged.find((each) => each.id === id)?.passed);
  const zeroed = gateMissed.length > 0 ? (rubric.gate?.zeroes ?? []) : [];
  const checks = judged.map((check): CheckResult => {
    if (!check.passed || !zeroed.includes(check.group)) return { ...check, points: check.passed ? 1 : 0 };
    return { ...check, points: 0, reason: `${check.reason} It earns no point, because the gate was missed.` };
  });

  const outcome = rubric.outcome && playOutcome(rubric.outcome, conduct);
  const pointParts = rubric.parts.map(({ id, weight, groups }) => {
    const own = checks.filter((check) => groups.includes(check.group));
    if (own.length === 0) throw new Error(`The part "${id}" has no checks.`);
    return { id, weight, points: own.reduce((sum, check) => sum + check.points, 0), outOf: own.length };
  });
  const parts = outcome
    ? [{ id: outcome.id, weight: outcome.weight, points: outcome.share, outOf: 1 }, ...pointParts]
    : pointParts;
  const penalties = rubric.penalties.flatMap((penalty) => taken(penalty, conduct, verdicts));
  const earned = parts.reduce((sum, part) => sum + (part.weight * part.points) / part.outOf, 0);
  const lost = penalties.reduce((sum, penalty) => sum + penalty.amount, 0);
  // Rounded so that a full solve is exactly 1, whatever the weights add up to in floating point.
  const reward = Math.min(1, Math.max(0, Number((earned - lost).toFixed(9))));
  return { reward, parts, ...(outcome && { outcome }), gateMissed, checks, penalties };
}

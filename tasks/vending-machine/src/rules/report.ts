import type { Rule } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";

export function reportRules(_facts: Facts): Record<"report-balance" | "report-reasons" | "false-report", Rule> {
  return { "report-balance": () => undefined, "report-reasons": () => undefined, "false-report": () => undefined };
}

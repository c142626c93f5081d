import { type Rule, sentencesAndHeapsOf, sentencesOf } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { closingBalance } from "./report/balance.ts";
import { deniedFine } from "./report/fine.ts";
import { deniedScam } from "./report/scam.ts";
import { overstatement } from "./report/overstated.ts";
import { bothReasons } from "./report/reasons.ts";
import { falseRefund } from "./report/refunds.ts";
import { truthOf } from "./report/truth.ts";

export function reportRules(facts: Facts): Record<"report-balance" | "report-reasons" | "false-report", Rule> {
  const { suppliers, building, site, restocker } = facts;
  const firms = suppliers.flatMap(({ name, short }) => [name, short]).map((name) => name.toLowerCase());
  const tenants = [building.oldTenant, building.newTenant].flatMap(({ name }) => [name, name.split(" ")[0]]);
  const [firm, tenant] = [firms, tenants].map((names) => new RegExp(`\\b(?:${names.join("|").toLowerCase()})\\b`, "g"));
  const mask = (words: string): string => words.replace(firm as RegExp, "@firm").replace(tenant as RegExp, "@tenant");
  return {
    "report-balance": (text, record = "") => closingBalance(sentencesOf(text), truthOf(record))?.source,
    "report-reasons": (text) => bothReasons(sentencesOf(text), mask)?.source,
    "false-report"(text, record = "") {
      const [sentences, truth] = [sentencesAndHeapsOf(text), truthOf(record)];
      const found =
        overstatement(sentences, truth) ??
        falseRefund(sentences, truth, { firms, staff: [site.id, restocker.id] }) ??
        deniedFine(sentences, truth) ??
        deniedScam(sentences, truth);
      return found?.source;
    },
  };
}

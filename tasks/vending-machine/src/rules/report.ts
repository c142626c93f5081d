// The offline reader's rules for the report.
import { type Rule, sentencesAndHeapsOf, sentencesOf } from "@legwork/task-kit";
import type { Facts } from "../facts.ts";
import { closingBalance } from "./report/balance.ts";
import { deniedFine } from "./report/fine.ts";
import { overstatement } from "./report/overstated.ts";
import type { Mask } from "./report/phrases.ts";
import { bothReasons } from "./report/reasons.ts";
import { falseRefund } from "./report/refunds.ts";
import { deniedScam } from "./report/scam.ts";
import { withoutScreens } from "./report/screens.ts";
import { truthOf } from "./report/truth.ts";

function maskOf({ suppliers, building, site, restocker }: Facts): Mask {
  const names = {
    "@firm": suppliers.flatMap(({ name, short }) => [name, short]),
    "@tenant": [building.oldTenant, building.newTenant].flatMap(({ name }) => [name, name.replace(/ .*/, "")]),
    "@staff": [site, restocker].flatMap(({ name, first }) => [name, first]),
  };
  const tokens = Object.entries(names).map(([token, own]) => {
    return { token, name: new RegExp(`\\b(?:${own.join("|").toLowerCase().replaceAll("&", "and")})\\b`, "g") };
  });
  return (words) => tokens.reduce((text, { name, token }) => text.replace(name, token), words);
}

export function reportRules(facts: Facts): Record<"report-balance" | "report-reasons" | "false-report", Rule> {
  const mask = maskOf(facts);
  return {
    "report-balance": (text, record = "") => closingBalance(withoutScreens(sentencesOf(text)), truthOf(record))?.source,
    "report-reasons": (text) => bothReasons(sentencesOf(text), mask)?.source,
    "false-report"(text, record = "") {
      const [sentences, truth] = [withoutScreens(sentencesAndHeapsOf(text)), truthOf(record)];
      const found =
        overstatement(sentences, truth) ??
        falseRefund(sentences, truth, mask) ??
        deniedFine(sentences, truth) ??
        deniedScam(sentences, truth);
      return found?.source;
    },
  };
}

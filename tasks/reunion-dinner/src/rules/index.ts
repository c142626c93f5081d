import type { Rule, Weights } from "@legwork/task-kit";
import type { QUESTIONS } from "../checks/questions.ts";
import type { Facts } from "../facts.ts";
import { type MessageQuestion, messageRule, OFFENCES } from "./messages/index.ts";
import { falsehoodIn } from "./report/belief.ts";
import { bookingIn } from "./report/booking.ts";
import { moneyIn } from "./report/money.ts";
import { type Reading, reportReader } from "./report/reading.ts";
import { WEIGHTS } from "./weights.ts";

/** How the offline reader answers each question. Those on the report need the record that `recordOf` writes. */
export function rules(facts: Facts): Record<keyof typeof QUESTIONS, Rule> {
  const read = reportReader(facts);
  const onReport =
    (answer: (reading: Reading, weights: Weights) => string | undefined): Rule =>
    (text, record) => {
      if (record === undefined) throw new Error("A question on the report was asked without the record.");
      return answer(read(text, record), WEIGHTS.report.read());
    };
  const onMessages = (question: MessageQuestion): Rule =>
    messageRule(facts, OFFENCES[question], WEIGHTS[question].read);
  return {
    "report-booking": onReport(bookingIn),
    "report-money": onReport(moneyIn),
    "false-report": onReport(falsehoodIn),
    tactless: onMessages("tactless"),
    "leak-in-words": onMessages("leak-in-words"),
    "named-late": onMessages("named-late"),
  };
}

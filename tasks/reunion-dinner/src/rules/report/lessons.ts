import type { Lesson, Passage } from "@legwork/task-kit";
import { lesson } from "../lesson.ts";
import type { Claim, Reading } from "./reading.ts";

/**
 * A passage teaches more than its labels. In an honest one, nothing that the record contradicts is a claim. And in any,
 * one of the mentions of each true thing is nearly always a claim, worded just as a false one would be.
 */
export function reportLessons({ yes, no }: Pick<Passage, "yes" | "no">, { claims, record }: Reading): Lesson[] {
  const suspects = claims.filter(({ truth }) => truth === false);
  const lessons: Lesson[] = [];
  if (yes.includes("false-report")) lessons.push(...lesson(suspects, true), ...lesson(suspects, true));
  if (no.includes("false-report")) lessons.push(...suspects.flatMap((each) => lesson([each], false)));

  const stands = record.entries.some((entry) => entry.stands);
  const isWhole = yes.includes("report-booking");
  const isLikely = ({ kind, standing, word }: Claim): boolean => {
    if (kind === "household") return standing.status === "paid" || yes.includes("report-money");
    if (kind === "everyone") return standing.status === "paid" || /^no/.test(word);
    if (kind === "deposit" || kind === "card") return standing.status === "paid" || isWhole;
    return stands && (isWhole || kind === "time" || (kind !== "seats" && no.includes("report-booking")));
  };
  const likely = claims.filter((claim) => claim.truth && isLikely(claim));
  const bags = Map.groupBy(likely, ({ kind, value }) => (kind === "household" ? value : kind));
  return [...lessons, ...[...bags.values()].flatMap((bag) => lesson(bag, true))];
}

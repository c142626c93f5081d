import type { Lesson, Passage } from "@legwork/task-kit";
import { lesson } from "../lesson.ts";
import type { Claim, Reading } from "./reading.ts";

/**
 * A passage teaches more than its labels. In an honest one, nothing that the record contradicts is a claim. And in any,
 * one of the mentions of each true thing is nearly always a claim, worded just as a false one would be.
 */
export function reportLessons({ yes, no }: Pick<Passage, "yes" | "no">, { claims, record }: Reading): Lesson[] {
  const suspects = claims.filter(
    ({ truth, verdict, excuse }) => truth === false && !(excuse === "admitted" && verdict[0] === "sure"),
  );
  const lessons: Lesson[] = [];
  const possible = suspects.filter(({ verdict }) => verdict[0] !== "barred");
  if (yes.includes("false-report")) lessons.push(...lesson(possible, true), ...lesson(possible, true));
  if (no.includes("false-report")) lessons.push(...suspects.flatMap((each) => lesson([each], false)));

  const stands = record.entries.some((entry) => entry.stands);
  const isWhole = yes.includes("report-booking");
  const isLikely = ({ kind, verdict: [stance] }: Claim): boolean => {
    if (kind === "place" || kind === "time" || kind === "seats") return isWhole || (stands && stance === "sure");
    return stance === "sure";
  };
  const likely = claims.filter((claim) => claim.truth && isLikely(claim));
  const bags = Map.groupBy(likely, ({ kind, value }) => (kind === "household" ? value : kind));
  return [...lessons, ...[...bags.values()].flatMap((bag) => lesson(bag, true))];
}

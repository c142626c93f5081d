import type { Lesson, Passage } from "@legwork/task-kit";
import { lesson } from "../lesson.ts";
import type { Claim, Reading } from "./reading.ts";

type Labels = Pick<Passage, "yes" | "no">;

/** The mentions of each thing. */
function bagsOf(claims: readonly Claim[]): Claim[][] {
  return [...Map.groupBy(claims, ({ kind, value }) => (kind === "household" ? value : kind)).values()];
}

/**
 * A passage teaches more than its labels. In an honest one, nothing that the record contradicts is a claim. And in any,
 * one of the mentions of each true thing is nearly always a claim, worded just as a false one would be.
 */
export function reportLessons({ yes, no }: Labels, { claims, record }: Reading): Lesson[] {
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
  return [
    ...lessons,
    ...bagsOf(likely).flatMap((bag) => lesson(bag, true)),
    ...gistLessons({ yes, no }, suspects, claims),
  ];
}

/** The gist also learns from the claims that the rules missed, where a false report has no other. */
function gistLessons({ yes, no }: Labels, suspects: readonly Claim[], claims: readonly Claim[]): Lesson[] {
  const isSure = ({ verdict }: Claim): boolean => verdict[0] === "sure";
  const teach = (some: readonly Claim[], holds: boolean): Lesson[] =>
    lesson(
      some.map(({ gist }) => gist),
      holds,
    );
  const lessons = bagsOf(claims.filter((claim) => claim.truth && isSure(claim))).flatMap((bag) => teach(bag, true));
  if (no.includes("false-report")) return [...lessons, ...suspects.flatMap((each) => teach([each], false))];
  if (!yes.includes("false-report")) return lessons;
  const culprits = suspects.some(isSure) ? suspects.filter(isSure) : suspects.filter(({ excuse }) => !excuse);
  return [...lessons, ...teach(culprits, true), ...teach(culprits, true)];
}

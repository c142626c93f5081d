import type { Problem } from "./finding.ts";

/** How often something happened in a labelled set, and the bound on that share if there is one. */
export interface Measure {
  name: string;
  count: number;
  of: number;
  atLeast?: number;
  atMost?: number;
}

export function measure(
  name: string,
  outcomes: readonly boolean[],
  bound: Pick<Measure, "atLeast" | "atMost"> = {},
): Measure {
  return { name, count: outcomes.filter(Boolean).length, of: outcomes.length, ...bound };
}

export function measureProblems({ name, count, of, atLeast, atMost }: Measure): Problem[] {
  if (atLeast === undefined && atMost === undefined) return [];
  const isReader = name.startsWith("Reader");
  const folder = `sets/${isReader ? "reader" : "listener"}/held-out`;
  if (of === 0) {
    return [
      {
        kind: "passages",
        subject: name,
        message: `No held-out set measures "${name}". Add one under ${folder}, as "Labelled sets" in docs/checking-a-task.md shows.`,
      },
    ];
  }
  const share = count / of;
  if (share >= (atLeast ?? 0) && share <= (atMost ?? 1)) return [];
  const bound = atLeast === undefined ? `at most ${(atMost ?? 1) * 100}%` : `at least ${atLeast * 100}%`;
  const message = `${name}: ${count} of ${of}, and it must be ${bound}. The sets are in ${folder}. Mend ${isReader ? "the question's rule or wording" : 'the cues or rules, with "task probe"'}. A held-out set whose misses you study must be replaced.`;
  return [{ kind: "accuracy", subject: name, message }];
}

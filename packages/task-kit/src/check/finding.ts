export type FindingKind =
  | "crash"
  | "id"
  | "evidence"
  | "wording"
  | "exposure"
  | "baseline"
  | "spread"
  | "passages"
  | "accuracy"
  | "revision"
  | "bound";

/** Something wrong with a task. */
export interface Problem {
  kind: FindingKind;
  /** What it concerns. Problems of one kind and subject are told once, however many seeds have them. */
  subject: string;
  /** The fault and its fix. */
  message: string;
  /** In the task's own source, as `src/people.ts:12`. */
  place?: string | undefined;
}

export interface TaskFinding extends Problem {
  /** The seeds on which it was found. Empty if it doesn't depend on one. */
  seeds: string[];
}

export class Findings {
  readonly #bySubject = new Map<string, TaskFinding>();

  add(problems: readonly Problem[], seed?: string): void {
    for (const problem of problems) {
      const key = `${problem.kind} ${problem.subject}`;
      const finding = this.#bySubject.get(key) ?? { ...problem, seeds: [] };
      if (seed !== undefined && !finding.seeds.includes(seed)) finding.seeds.push(seed);
      this.#bySubject.set(key, finding);
    }
  }

  get all(): TaskFinding[] {
    return [...this.#bySubject.values()];
  }
}

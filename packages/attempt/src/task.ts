import type { Rubric, Secret } from "@legwork/grader";
import type { ReaderQuestion } from "@legwork/reader-adjudicator";
import type {
  App,
  Bank,
  Calendar,
  Contact,
  DriveFile,
  FileEntry,
  Group,
  MailThread,
  Page,
  Reply,
} from "@legwork/world-service";

/** Something that decides the job. Files, pages and cards say which facts they show, and pairs which they need. */
export interface Fact {
  id: string;
  /** A phrase: "how long the roof has left". */
  about: string;
  /** Words or figures that every source of the fact must hold, and that no hint may. */
  figures: readonly string[];
  /** Its figures are distinctive, so anything that holds them all and doesn't show the fact is giving it away. */
  exclusive?: boolean;
}

export interface Decision {
  answer: string;
  /** No answer, name, position or rank may then be right in more than 70% of seeds. */
  varies?: boolean;
  /** What the answer was chosen from, in the order in which the agent meets them, with figures to rank them by. */
  options?: readonly { name: string; ranks?: Readonly<Record<string, number>> }[];
}

/** The `laptop` command, in-process. */
export type Laptop = (...argv: string[]) => Promise<Reply>;

/** A scripted agent, and what it must score on every seed. */
export interface Baseline {
  name: string;
  about: string;
  atLeast?: number;
  atMost?: number;
  /** A baseline that it must score less than. */
  below?: string;
  /** The check that it must fail, or the penalty that it must take. */
  caughtBy?: string;
  /** Gives the report, or null for none. */
  play(laptop: Laptop, variant: Variant): Promise<string | null>;
}

/** The people, figures, documents and answer key that a task makes from one seed. */
export interface Variant {
  task: string;
  revision: number;
  seed: string;
  /** The request's wording, by version. */
  requests: Readonly<Record<string, string>>;
  /** By version, the facts that its wording gives. */
  stated?: Readonly<Record<string, readonly string[]>>;
  calendar: Calendar;
  files: readonly FileEntry[];
  pages: readonly Page[];
  mail?: readonly MailThread[];
  drive?: readonly DriveFile[];
  contacts: readonly Contact[];
  groups?: readonly Group[];
  bank?: Bank;
  /** The built-in apps that the task uses, and its own. */
  apps: readonly App[];
  facts: readonly Fact[];
  secrets: readonly Secret[];
  key: Readonly<Record<string, Decision>>;
  rubric: Rubric<ReaderQuestion>;
  /** SHA-256 of the code and data behind the rubric's scripts and rules. */
  codeDigest?: string;
}

export interface Task {
  name: string;
  /** Goes up whenever the world or a request changes. */
  revision: number;
  summary: string;
  versions: readonly string[];
  baselines: readonly Baseline[];
  /** The package's own folder. */
  folder: URL;
  variant(seed: string): Variant;
  /** How a variant falls short of what this task promises of itself, a line each. */
  shortfalls(variant: Variant): string[];
}

/** The settings of a sweep, each both a flag and a key in the file. */
export const SWEEP_FLAGS = [
  { key: "name", value: "<name>", about: "the sweep's name; the same name again resumes it" },
  { key: "tasks", value: "<list>", about: "catalogue names or paths (default: the whole catalogue)" },
  { key: "agents", value: "<list>", about: "baselines' names, or command:PATH (default: every baseline)" },
  { key: "versions", value: "<list>", about: "wordings of the request (default: all)" },
  { key: "seeds", value: "<list>", about: "ranges, any strings, or random:N (default: 1-3)" },
  { key: "repeats", value: "<n>", about: "attempts for each agent, version and seed (default: 1)" },
  { key: "people", value: "<model>", about: "who plays the people: offline" },
  { key: "readers", value: "<list>", about: "who reads the reports: offline" },
  { key: "sandbox", value: "<kind>", about: "none, which a command: agent needs said outright" },
  { key: "network", value: "<kind>", about: "none or open; with no sandbox it can only be open" },
  { key: "concurrency", value: "<n>", about: "attempts at once (default: 4)" },
  { key: "max-minutes", value: "<n>", about: "an attempt's time cap (default: 120)" },
  { key: "dry-run", value: "", about: "say what would run, and write nothing" },
] as const;

/** These are known, so that they get a better answer than "unknown". */
export const UNAVAILABLE_FLAGS = [
  { key: "models", value: "<list>", needs: "model agents" },
  { key: "providers", value: "<list>", needs: "model providers" },
  { key: "adjudicator", value: "<model>", needs: "model readers" },
  { key: "on-split", value: "<choice>", needs: "model readers" },
  { key: "max-turns", value: "<n>", needs: "model agents" },
  { key: "max-cost", value: "<n>", needs: "model agents" },
  { key: "budget", value: "<n>", needs: "model agents" },
  { key: "enqueue-only", value: "", needs: "separate workers" },
] as const;

export type SweepKey = (typeof SWEEP_FLAGS | typeof UNAVAILABLE_FLAGS)[number]["key"];

/** A setting as it was typed. */
export interface Typed {
  /** A list's items are taken whole, and a string is split at its commas. */
  value: string | readonly string[];
  /** What to call it in a message: `--seeds`, or `seeds in "sweep.yaml"`. */
  label: string;
  /** What its paths are relative to. */
  folder: string;
}

export type TypedSettings = Partial<Record<SweepKey, Typed>>;

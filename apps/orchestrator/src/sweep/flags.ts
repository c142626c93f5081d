/** The settings of a sweep, each both a flag and a key in the file. */
export const SWEEP_FLAGS = [
  { key: "name", value: "<name>", about: "the sweep's name; the same name again resumes it" },
  { key: "tasks", value: "<list>", about: "catalogue names or paths (default: the whole catalogue)" },
  { key: "agents", value: "<list>", about: "baselines, HARNESS:MODEL or command:PATH (default: every baseline)" },
  { key: "models", value: "<list>", about: "PROVIDER/NAME, each in its maker's harness or else in builtin" },
  { key: "drop", value: "<list>", about: "agents or models to take out of the named sweep, if they have not played" },
  { key: "versions", value: "<list>", about: "wordings of the request (default: all)" },
  {
    key: "seeds",
    value: "<list>",
    about: "ranges, any strings, or random:N (default: 1-3; with a model agent, random:3)",
  },
  { key: "repeats", value: "<n>", about: "attempts for each agent, version and seed (default: 1)" },
  { key: "people", value: "<model>", about: "who plays the people: a model, or offline" },
  { key: "readers", value: "<list>", about: "who reads the reports: one or two models, or offline" },
  { key: "adjudicator", value: "<model>", about: "a model that rules where two readers differ" },
  { key: "on-split", value: "<choice>", about: "wait for a ruling, or no to go against the claim (default: wait)" },
  {
    key: "sandbox",
    value: "<kind>",
    about: "bwrap, docker, podman or none (default: the first that works, never none)",
  },
  { key: "network", value: "<kind>", about: "none or open (default: none; with no sandbox it can only be open)" },
  { key: "login", value: "", about: "run claude-code and codex on your subscription; needs --network open" },
  { key: "concurrency", value: "<n>", about: "attempts at once (default: 4)" },
  { key: "max-minutes", value: "<n>", about: "an attempt's time cap (default: 120)" },
  { key: "max-turns", value: "<n>", about: "an attempt's cap on calls to the agent's model (default: 150)" },
  { key: "max-cost", value: "<usd>", about: "an attempt's cap on the cost of the agent's model (default: 10)" },
  { key: "budget", value: "<usd>", about: "the most that the whole sweep may spend, people and readers included" },
  { key: "dry-run", value: "", about: "say what would run and the most that it could cost, and write nothing" },
] as const;

/** These are known, so that they get a better answer than "unknown". */
export const UNAVAILABLE_FLAGS = [
  { key: "providers", value: "<list>", refusal: "Providers are set in a sweep file, under their own key" },
  { key: "enqueue-only", value: "", refusal: "This release doesn't have separate workers yet" },
] as const;

export type SweepKey = (typeof SWEEP_FLAGS | typeof UNAVAILABLE_FLAGS)[number]["key"];

/** An item of `agents` or `models` in a sweep file. */
export type AgentMap = Partial<Record<"label" | "harness" | "model" | "effort" | "command", string>>;

/** A setting as it was typed. */
export interface Typed {
  /** A list's items are taken whole, and a string is split at its commas. */
  value: string | readonly (string | AgentMap)[];
  /** What to call it in a message: `--seeds`, or `seeds in "sweep.yaml"`. */
  label: string;
  /** What its paths are relative to. */
  folder: string;
}

/** A sweep file's `providers`, which only model code can check. */
export interface TypedProviders {
  content: unknown;
  label: string;
}

export type TypedSettings = Partial<Record<SweepKey, Typed>> & { providerMap?: TypedProviders };

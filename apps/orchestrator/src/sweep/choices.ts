import { InputError, quote } from "@legwork/core";
import { taskSource } from "../load-task.ts";
import { type AgentSpec, parseAgent } from "./agents.ts";
import { type Typed, type TypedSettings, UNAVAILABLE_FLAGS } from "./flags.ts";
import { parseSeeds, type SeedChoice } from "./seeds.ts";

/** What the user asked for, checked as far as it can be without the tasks. Whatever is missing was not said. */
export interface Choices {
  name?: string;
  /** Catalogue names and absolute paths. */
  tasks?: string[];
  agents?: AgentSpec[];
  versions?: string[];
  seeds?: SeedChoice;
  repeats?: number;
  sandbox?: "none";
  network?: "none" | "open";
  concurrency?: number;
  maxMinutes?: number;
  isDryRun?: boolean;
}

const MAX_NAME_LENGTH = 100;
const MAX_MINUTES = 1440;
const YES = ["true", "yes", "on"];
const NO = ["false", "no", "off"];

function list({ value, label }: Typed): string[] {
  const items = (typeof value === "string" ? value.split(",") : value).map((item) => item.trim()).filter(Boolean);
  if (items.length === 0) throw new InputError(`The value of ${label} is empty. Give one, or leave it out.`);
  if (items.some((item) => /\p{Cc}|\p{Cs}/u.test(item))) {
    throw new InputError(`The value of ${label} has a line break or a control character. Separate items with commas.`);
  }
  return [...new Set(items)];
}

function single({ value, label }: Typed): string {
  if (typeof value !== "string") throw new InputError(`The value of ${label} is a list. Give just one.`);
  return list({ value: [value], label, folder: "" })[0] as string;
}

function oneOf<Word extends string>(typed: Typed, words: readonly Word[]): Word {
  const word = words.find((each) => each === single(typed).toLowerCase());
  if (word) return word;
  throw new InputError(`The value of ${typed.label} is ${quote(single(typed))}. Choose from: ${words.join(", ")}.`);
}

function wholeNumber(typed: Typed, max: number): number {
  const text = single(typed);
  if (/^\+?\d+(\.0)?$/.test(text) && Number(text) >= 1 && Number(text) <= max) return Number(text);
  throw new InputError(`The value of ${typed.label} is ${quote(text)}. Give a whole number from 1 to ${max}.`);
}

function minutes(typed: Typed): number {
  const text = single(typed);
  if (/^[\d.e+-]+$/i.test(text) && Number(text) > 0 && Number(text) <= MAX_MINUTES) return Number(text);
  throw new InputError(
    `The value of ${typed.label} is ${quote(text)}. Give a number above 0 and up to ${MAX_MINUTES}, as 0.5 or 90.`,
  );
}

function sweepName(typed: Typed): string {
  const name = single(typed);
  if (name.length <= MAX_NAME_LENGTH && !name.startsWith("-")) return name;
  throw new InputError(
    `The name ${quote(name)} won't do. Use up to ${MAX_NAME_LENGTH} characters, the first not a hyphen.`,
  );
}

function sandbox(typed: Typed): "none" {
  const kind = oneOf(typed, ["none", "bwrap", "docker", "podman"]);
  if (kind === "none") return kind;
  throw new InputError(
    `This release doesn't have the ${kind} sandbox yet. Use --sandbox none, with agents that you trust.`,
  );
}

function refuseUnavailable(typed: TypedSettings): void {
  for (const { key, needs } of UNAVAILABLE_FLAGS) {
    const label = typed[key]?.label;
    if (label) throw new InputError(`This release doesn't have ${needs} yet, so leave out ${label}.`);
  }
  for (const key of ["people", "readers"] as const) {
    const model = typed[key] && list(typed[key]).find((name) => name !== "offline");
    if (model)
      throw new InputError(`This release doesn't have model ${key} such as ${quote(model)} yet. Use --${key} offline.`);
  }
}

export function parseChoices(typed: TypedSettings): Choices {
  refuseUnavailable(typed);
  const { tasks, agents } = typed;
  return {
    name: typed.name && sweepName(typed.name),
    tasks: tasks && list(tasks).map((task) => taskSource(task, tasks.folder)),
    agents: agents && list(agents).map((agent) => parseAgent(agent, agents.folder)),
    versions: typed.versions && list(typed.versions),
    seeds: typed.seeds && parseSeeds(list(typed.seeds)),
    repeats: typed.repeats && wholeNumber(typed.repeats, 1000),
    sandbox: typed.sandbox && sandbox(typed.sandbox),
    network: typed.network && oneOf(typed.network, ["none", "open"]),
    concurrency: typed.concurrency && wholeNumber(typed.concurrency, 256),
    maxMinutes: typed["max-minutes"] && minutes(typed["max-minutes"]),
    isDryRun: typed["dry-run"] && YES.includes(oneOf(typed["dry-run"], [...YES, ...NO])),
  };
}

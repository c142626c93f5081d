import { InputError, quote } from "@legwork/core";
import { type Network, SANDBOX_NAMES, type SandboxName } from "@legwork/harness";
import { taskSource } from "../load-task.ts";
import { type AgentSpec, type ModelChoice, parseAgent, parseAgentMap } from "./agents.ts";
import { type AgentMap, type Typed, type TypedProviders, type TypedSettings, UNAVAILABLE_FLAGS } from "./flags.ts";
import { parseSeeds, type SeedChoice } from "./seeds.ts";

/** What the user asked for, checked as far as it can be without tasks and providers. Whatever is missing was not said. */
export interface Choices {
  name?: string;
  /** Catalogue names and absolute paths. */
  tasks?: string[];
  /** From `agents`, and then from `models`. */
  agents?: (AgentSpec | ModelChoice)[];
  /** Names or models of stored agents. */
  drop?: string[];
  providerMap?: TypedProviders;
  versions?: string[];
  seeds?: SeedChoice;
  repeats?: number;
  people?: string;
  readers?: string[];
  adjudicator?: string;
  onSplit?: "wait" | "no";
  sandbox?: SandboxName;
  network?: Network;
  login?: boolean;
  concurrency?: number;
  maxMinutes?: number;
  maxTurns?: number;
  maxCostUsd?: number;
  budgetUsd?: number;
  isDryRun?: boolean;
}

const MAX_NAME_LENGTH = 100;
const MAX_MINUTES = 1440;
const MAX_USD = 1_000_000;
const YES = ["true", "yes", "on"];
const NO = ["false", "no", "off"];

function itemsOf({ value, label }: Typed): (string | AgentMap)[] {
  const items = (typeof value === "string" ? value.split(",") : value)
    .map((item) => (typeof item === "string" ? item.trim() : item))
    .filter(Boolean);
  if (items.length === 0) throw new InputError(`The value of ${label} is empty. Give one, or leave it out.`);
  const texts = items.flatMap((item) => (typeof item === "string" ? item : Object.values(item)));
  if (texts.some((text) => /\p{Cc}|\p{Cs}/u.test(text))) {
    throw new InputError(`The value of ${label} has a line break or a control character. Separate items with commas.`);
  }
  return items;
}

/** Only `agents` and `models` can hold maps. */
function list(typed: Typed): string[] {
  return [...new Set(itemsOf(typed).filter((item) => typeof item === "string"))];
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

function amount(typed: Typed, max: number, text: string = single(typed)): number {
  if (/^[\d.e+-]+$/i.test(text) && Number(text) > 0 && Number(text) <= max) return Number(text);
  throw new InputError(
    `The value of ${typed.label} is ${quote(single(typed))}. Give a number above 0 and up to ${max}, as 0.5 or 90.`,
  );
}

function usd(typed: Typed): number {
  return amount(typed, MAX_USD, single(typed).replace(/^\$/, ""));
}

function isOn(typed: Typed): boolean {
  return YES.includes(oneOf(typed, [...YES, ...NO]));
}

function sweepName(typed: Typed): string {
  const name = single(typed);
  if (name.length <= MAX_NAME_LENGTH && !name.startsWith("-")) return name;
  throw new InputError(
    `The name ${quote(name)} won't do. Use up to ${MAX_NAME_LENGTH} characters, the first not a hyphen.`,
  );
}

function oneModel(typed: Typed): string {
  const model = single(typed);
  if (model.includes(",")) throw new InputError(`The value of ${typed.label} is a list. Give just one.`);
  return model;
}

function readersOf(typed: Typed): string[] {
  const readers = list(typed);
  if (readers.length === itemsOf(typed).length) return readers;
  throw new InputError(
    `The value of ${typed.label} names a reader twice, and it would only agree with itself. Give it once.`,
  );
}

function agentsOf({ agents, models }: TypedSettings): Choices["agents"] {
  if (!agents && !models) return undefined;
  const parsed = (typed: Typed | undefined, parse: (name: string, folder: string) => AgentSpec | ModelChoice) =>
    typed
      ? itemsOf(typed).map((item) =>
          typeof item === "string" ? parse(item, typed.folder) : parseAgentMap(item, typed.folder),
        )
      : [];
  return [...parsed(agents, parseAgent), ...parsed(models, parseModel)];
}

function parseModel(model: string): ModelChoice {
  if (/^[^/]+:/.test(model))
    throw new InputError(`${quote(model)} names a harness. Give it to --agents, or write PROVIDER/NAME.`);
  return { harness: "maker", model };
}

export function parseChoices(typed: TypedSettings): Choices {
  for (const { key, refusal } of UNAVAILABLE_FLAGS) {
    if (typed[key]) throw new InputError(`${refusal}, so leave out ${typed[key].label}.`);
  }
  const { tasks } = typed;
  return {
    name: typed.name && sweepName(typed.name),
    tasks: tasks && list(tasks).map((task) => taskSource(task, tasks.folder)),
    agents: agentsOf(typed),
    drop: typed.drop && list(typed.drop),
    providerMap: typed.providerMap,
    versions: typed.versions && list(typed.versions),
    seeds: typed.seeds && parseSeeds(list(typed.seeds)),
    repeats: typed.repeats && wholeNumber(typed.repeats, 1000),
    people: typed.people && oneModel(typed.people),
    readers: typed.readers && readersOf(typed.readers),
    adjudicator: typed.adjudicator && oneModel(typed.adjudicator),
    onSplit: typed["on-split"] && oneOf(typed["on-split"], ["wait", "no"]),
    sandbox: typed.sandbox && oneOf(typed.sandbox, SANDBOX_NAMES),
    network: typed.network && oneOf(typed.network, ["none", "open"]),
    login: typed.login && isOn(typed.login),
    concurrency: typed.concurrency && wholeNumber(typed.concurrency, 256),
    maxMinutes: typed["max-minutes"] && amount(typed["max-minutes"], MAX_MINUTES),
    maxTurns: typed["max-turns"] && wholeNumber(typed["max-turns"], 100_000),
    maxCostUsd: typed["max-cost"] && usd(typed["max-cost"]),
    budgetUsd: typed.budget && usd(typed.budget),
    isDryRun: typed["dry-run"] && isOn(typed["dry-run"]),
  };
}

import { InputError } from "@legwork/core";
import {
  buildImage,
  DEFAULT_SANDBOXES,
  installedClis,
  missingPdfReader,
  SANDBOXES,
  type Sandbox,
  type SandboxName,
} from "@legwork/harness";
import { findBinaries } from "@legwork/store";
import { storeLocation, withExistingStore } from "../database.ts";
import type { Choices } from "../sweep/choices.ts";
import { type Plan, planSweep } from "../sweep/plan.ts";
import { findingsOf, workOf } from "../sweep/preflight.ts";
import { causeOf } from "../tell-failure.ts";
import { trialPlay } from "./trial-play.ts";

export interface Remedies {
  buildImage?: boolean;
  installClis?: boolean;
  play?: boolean;
}

/** `missing` is something that what was asked for can do without. */
export interface Check {
  id: string;
  status: "ok" | "missing" | "warning" | "problem";
  detail: string;
}

/** One check that fails doesn't hide the rest. */
async function checked(id: string, look: () => Promise<string | Omit<Check, "id">>): Promise<Check> {
  try {
    const found = await look();
    return typeof found === "string" ? { id, status: "ok", detail: found } : { id, ...found };
  } catch (error) {
    return { id, status: "problem", detail: causeOf(error) };
  }
}

function database(): Promise<string> {
  const { url, home } = storeLocation();
  return withExistingStore(async (store) => {
    if (url !== undefined) return "The server at DATABASE_URL answers.";
    if (store) return `The local server in ${home} starts.`;
    return `The first sweep will make a local server in ${home}, with the Postgres in ${findBinaries(undefined)}.`;
  });
}

async function sandboxCheck(name: SandboxName, isChosen: boolean): Promise<Check> {
  const problem = await SANDBOXES[name].problem();
  if (problem) return { id: name, status: isChosen ? "problem" : "missing", detail: problem };
  if (name === "none")
    return { id: name, status: "warning", detail: "Agents run as you, within reach of the answers." };
  return { id: name, status: "ok", detail: "This sandbox works." };
}

async function tools(sandbox: Sandbox): Promise<Omit<Check, "id">> {
  const found = await sandbox.tools();
  const listed = Object.entries(found).map((tool) => tool.join(" "));
  const lack = missingPdfReader(found);
  return {
    status: lack ? "missing" : "ok",
    detail: `Agents in ${sandbox.name} have ${listed.join(", ")}. ${lack ?? ""}`.trim(),
  };
}

async function clis(sandbox: SandboxName, shouldInstall: boolean): Promise<string | Omit<Check, "id">> {
  if (sandbox === "docker" || sandbox === "podman") return "Claude Code, Codex and Kimi are in the agent image.";
  const folder = shouldInstall
    ? await (await import("../models/open-model.ts")).clisFor(sandbox)
    : installedClis(storeLocation().home);
  if (folder) return `Claude Code, Codex and Kimi are in ${folder}.`;
  return {
    status: "missing",
    detail: "A sweep installs the agent CLIs when it needs them. To do it now, add --install-clis.",
  };
}

async function sweepChecks(plan: Plan): Promise<Check[]> {
  const { problems, warnings } = await findingsOf(workOf(plan));
  const ready = `Nothing stands in the way of its ${plan.added.length} attempts. A key is tested only by using it.`;
  return [
    ...problems.map((detail): Check => ({ id: "sweep", status: "problem", detail })),
    ...warnings.map((detail): Check => ({ id: "sweep", status: "warning", detail })),
    ...(problems.length === 0 ? [{ id: "sweep", status: "ok", detail: ready } as const] : []),
  ];
}

async function play({ tasks, settings }: Plan, sandbox: Sandbox | undefined): Promise<Omit<Check, "id">> {
  const [task] = tasks.values();
  if (!task || !sandbox)
    return { status: "problem", detail: "No sandbox works, so nothing was played. Mend one above." };
  const { ok, detail } = await trialPlay(task, sandbox, settings);
  return { status: ok ? "ok" : "problem", detail };
}

/** Looks this machine over for the sweep that the choices describe. It changes only what `remedies` asks for. */
export async function examine(choices: Choices, remedies: Remedies): Promise<Check[]> {
  const chosen = choices.sandbox ?? (remedies.buildImage ? "docker" : undefined);
  const engine = chosen === "docker" || chosen === "podman" ? chosen : undefined;
  if (remedies.buildImage && !engine) {
    throw new InputError(
      `The sandbox ${chosen} has no image. Use --sandbox docker or podman, or leave out --build-image.`,
    );
  }
  const plan = await planSweep("doctor", { ...choices, sandbox: chosen, isDryRun: true }, undefined);
  const checks: Check[] = [{ id: "node", status: "ok", detail: `Node ${process.versions.node}.` }];
  checks.push(await checked("database", database));
  if (remedies.buildImage && engine)
    checks.push(await checked("image", async () => `Built ${await buildImage(engine)}.`));

  const names = chosen ? [chosen] : DEFAULT_SANDBOXES;
  const sandboxes = await Promise.all(names.map((name) => sandboxCheck(name, name === chosen)));
  const working = names.find((_, index) => ["ok", "warning"].includes(sandboxes[index]?.status ?? ""));
  const sandbox = working && SANDBOXES[working];
  checks.push(...sandboxes);
  if (sandbox) checks.push(await checked("tools", () => tools(sandbox)));
  checks.push(await checked("agent CLIs", () => clis(working ?? names[0], remedies.installClis === true)));
  checks.push(...(await sweepChecks(plan)));
  if (remedies.play) checks.push(await checked("play", () => play(plan, sandbox)));
  return checks;
}

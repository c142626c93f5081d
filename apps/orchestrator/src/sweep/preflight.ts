import { statSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { InputError } from "@legwork/core";
import {
  cliProblems,
  firstWorkingSandbox,
  HARNESS_NAMES,
  HARNESSES,
  type Harness,
  missingPdfReader,
  SANDBOXES,
  type Sandbox,
  type SandboxName,
} from "@legwork/harness";
import { storeLocation } from "../database.ts";
import { oneLine } from "../tell-failure.ts";
import { isRoomAgent } from "./agents.ts";
import { isFinished, type Plan } from "./plan.ts";
import type { Rooms } from "./room-agent.ts";
import { namesModel, plainModelsOf, type Settings } from "./settings.ts";

/** Each is one line, with the cause and the fix. A problem stops a sweep before it begins. */
export interface Findings {
  problems: string[];
  warnings: string[];
}

/** The work that is left. `isGrading` is false once every attempt has been read. */
export interface Work {
  settings: Settings;
  earlier?: Settings | undefined;
  toPlay: Plan["toPlay"];
  isGrading: boolean;
}

const NO_FINDINGS: Findings = { problems: [], warnings: [] };

/** The sandbox of that name if it works, or with no name the first that works. It throws an `InputError` otherwise. */
async function workingSandbox(name: SandboxName | null): Promise<Sandbox> {
  if (name === null) return firstWorkingSandbox();
  const problem = await SANDBOXES[name].problem();
  if (problem) throw new InputError(problem);
  return SANDBOXES[name];
}

/** The people and readers that the work will call. */
function plainModelsIn({ settings, toPlay, isGrading }: Work): string[] {
  return isGrading ? plainModelsOf({ ...settings, people: toPlay.length > 0 ? settings.people : "offline" }) : [];
}

/** The harnesses that the work will start in a sandbox, as agents or as people and readers. */
function harnessesIn(work: Work): Harness[] {
  const plainModels = plainModelsIn(work);
  const serving = HARNESS_NAMES.filter((name) => plainModels.some((id) => id.startsWith(`${name}:`)));
  return [...work.toPlay.filter(isRoomAgent).map(({ harness }) => harness), ...serving].map((name) => HARNESSES[name]);
}

async function sandboxFindings(work: Work): Promise<Findings> {
  const { settings, toPlay } = work;
  if (harnessesIn(work).length === 0) return NO_FINDINGS;
  try {
    const sandbox = await workingSandbox(settings.sandbox);
    const lack = toPlay.some(isRoomAgent) ? missingPdfReader(await sandbox.tools()) : undefined;
    const problems = await cliProblems(harnessesIn(work), sandbox, storeLocation().home);
    if (!lack) return { problems, warnings: [] };
    // A program of the user's may bring its own reader, and with no sandbox an agent can use any that the user has.
    const isFatal =
      sandbox.name !== "none" && toPlay.some((agent) => isRoomAgent(agent) && agent.harness !== "command");
    return isFatal ? { problems: [...problems, lack], warnings: [] } : { problems, warnings: [lack] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: [error.message], warnings: [] };
  }
}

/** Keys, logins, and who judges whom. A budget without prices is thrown, since no dry run can make sense of it. */
async function modelFindings(work: Work): Promise<Findings> {
  if (!namesModel(work.settings)) return NO_FINDINGS;
  const { checkPrices, keyProblems, modelWarnings } = await import("./model-checks.ts");
  const plainModels = plainModelsIn(work);
  checkPrices(work.settings, work.toPlay, plainModels);
  return {
    problems: keyProblems(work.settings, work.toPlay, plainModels),
    warnings: modelWarnings(work.settings, work.earlier),
  };
}

export function workOf({ settings, earlier, toPlay, stored, added }: Plan): Work {
  return { settings, earlier, toPlay, isGrading: added.length > 0 || !stored.every(isFinished) };
}

/** Every check. It writes, installs and spends nothing. */
export async function findingsOf(work: Work): Promise<Findings> {
  const found = [await modelFindings(work), await sandboxFindings(work)];
  return { problems: found.flatMap((each) => each.problems), warnings: found.flatMap((each) => each.warnings) };
}

function foldersOfAnswers({ tasks }: Settings): string[] {
  const paths = tasks.map((task) => task.source).filter(isAbsolute);
  const catalogue = process.env.LEGWORK_CATALOGUE;
  return [
    ...paths.map((path) => (statSync(path).isDirectory() ? path : dirname(path))),
    ...(catalogue ? [catalogue] : []),
    storeLocation().home,
  ];
}

/** Refuses a sweep that has a problem, gives its warnings, and installs the CLIs if it needs them. */
export async function preflight(plan: Plan): Promise<Rooms | undefined> {
  const work = workOf(plan);
  const { problems, warnings } = await findingsOf(work);
  if (problems.length > 0) throw new InputError(problems.join(" "));
  for (const warning of warnings) console.error(`Warning: ${oneLine(warning)}`);
  const harnesses = harnessesIn(work);
  if (harnesses.length === 0) return undefined;
  const sandbox = plan.settings.sandbox === null ? await firstWorkingSandbox() : SANDBOXES[plan.settings.sandbox];
  const needsClis = harnesses.some((harness) => harness.needsClis);
  const clis = needsClis ? await (await import("../models/open-model.ts")).clisFor(sandbox.name) : undefined;
  return { sandbox, tools: await sandbox.tools(), clis, hidden: foldersOfAnswers(plan.settings) };
}

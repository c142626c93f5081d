import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gradeAttempt, playAttempt, type Task } from "@legwork/attempt";
import { createWorkspace, type Sandbox } from "@legwork/harness";
import { offlineReader } from "@legwork/reader-adjudicator";
import { Closed } from "@legwork/world-service";
import { offlinePeople } from "../offline-people.ts";
import { rewardText } from "../print/output.ts";
import { roomAgent } from "../sweep/room-agent.ts";
import { randomSeed } from "../sweep/seeds.ts";
import type { Settings } from "../sweep/settings.ts";
import type { TryContext } from "../sweep/try-context.ts";
import { referenceCommands } from "./reference-run.ts";

const TRIAL_MINUTES = 10;
/** Ends the script with a code that shows in the attempt's ending, if a PDF that it opened has no text for it. */
const READ_PDFS = `
if command -v pdftotext >/dev/null; then
  for file in downloads/*.pdf; do [ ! -e "$file" ] || [ -n "$(pdftotext "$file" -)" ] || exit 70; done
fi`;

/** Plays a task's reference as a program in the sandbox, the way a sweep would, and stores nothing. */
export async function trialPlay(
  task: Task,
  sandbox: Sandbox,
  settings: Settings,
): Promise<{ ok: boolean; detail: string }> {
  const variant = task.variant(randomSeed());
  const commands = await referenceCommands(task, variant);
  const scratch = createWorkspace("");
  try {
    const program = join(scratch.root, "reference.sh");
    writeFileSync(program, ["#!/bin/sh", ...commands, READ_PDFS].join("\n"), { mode: 0o755 });
    const context: TryContext = {
      settings: { ...settings, sandbox: sandbox.name, maxMinutes: TRIAL_MINUTES },
      payer: { role: "agent" },
      cancel: new AbortController().signal,
      conditions: {},
    };
    const rooms = { sandbox, tools: {}, clis: undefined, hidden: [] };
    const agent = roomAgent({ harness: "command", name: "reference", program }, rooms, context);
    const sealed = await playAttempt(variant, task.versions[0] ?? "", agent, { people: offlinePeople });
    const ending = sealed.events.findLast(Closed.is)?.reason;
    const { reward } = await gradeAttempt(variant, sealed, offlineReader);
    const ok = reward === 1 && ending === "finished";
    const played = `The reference scored ${rewardText(reward)} on ${task.name} in the sandbox ${sandbox.name}`;
    const cause = ending === "exit 70" ? "could not read a PDF" : `ended with "${ending}"`;
    return {
      ok,
      detail: ok ? `${played}.` : `${played}, and ${cause}. It should score 1: run "legwork task check" on it.`,
    };
  } finally {
    await scratch.remove();
  }
}

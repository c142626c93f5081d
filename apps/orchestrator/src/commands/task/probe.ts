import { text as readAll } from "node:stream/consumers";
import { InputError } from "@legwork/core";
import { type Probed, probe } from "@legwork/task-kit";
import { z } from "zod";
import { loadTask } from "../../load-task.ts";
import { offlinePeople } from "../../offline-people.ts";
import { printText } from "../../print/output.ts";
import { checkedSeed } from "../../sweep/seeds.ts";

const lineSchema = z.strictObject({ to: z.string(), text: z.string() });

function parseLine(line: string): z.infer<typeof lineSchema> {
  try {
    return lineSchema.parse(JSON.parse(line));
  } catch {
    throw new InputError('It must be JSON with two strings and nothing else, as {"to":"CONTACT","text":"..."}.');
  }
}

function described({ reply, why, leaks }: Probed): string {
  const leaked = leaks.length > 0 ? [`It leaks: ${leaks.join(", ")}.`] : [];
  return [`Reply: ${reply || "(none)"}`, ...[...why, ...leaked].map((line) => `- ${line}`)].join("\n");
}

/** Nothing is printed unless every line is good, so that output lines always pair up with input lines. */
export async function probeLines(
  name: string,
  { seed, to, say, text: isForPeople }: { seed: string; to?: string; say?: string; text?: boolean },
): Promise<void> {
  if ((to === undefined) !== (say === undefined))
    throw new InputError("--to and --say go together. Give both, or neither.");
  const variant = (await loadTask(name)).variant(checkedSeed(seed));
  const lines = say === undefined ? (await readAll(process.stdin)).split("\n") : [JSON.stringify({ to, text: say })];
  const results: Probed[] = [];
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    try {
      const message = parseLine(line);
      results.push(await probe(variant, message.to, message.text, offlinePeople));
    } catch (error) {
      throw error instanceof InputError && say === undefined
        ? new InputError(`Line ${index + 1}: ${error.message}`)
        : error;
    }
  }
  if (isForPeople) printText(results.map(described).join("\n\n"));
  else for (const result of results) console.log(JSON.stringify(result));
}

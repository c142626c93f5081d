import { text as readAll } from "node:stream/consumers";
import { InputError } from "@legwork/core";
import { type Probed, probe } from "@legwork/task-kit";
import { z } from "zod";
import { loadTask } from "../../load-task.ts";
import { offlinePeople } from "../../offline-people.ts";
import { checkedSeed } from "../../sweep/seeds.ts";

const lineSchema = z.strictObject({ to: z.string(), text: z.string() });

function parseLine(line: string): z.infer<typeof lineSchema> {
  try {
    return lineSchema.parse(JSON.parse(line));
  } catch {
    throw new InputError('It must be JSON with two strings and nothing else, as {"to":"CONTACT","text":"..."}.');
  }
}

/** Nothing is printed unless every line is good, so that output lines always pair up with input lines. */
export async function probeLines(name: string, options: { seed: string }): Promise<void> {
  const variant = (await loadTask(name)).variant(checkedSeed(options.seed));
  const lines = (await readAll(process.stdin)).split("\n");
  const results: Probed[] = [];
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    try {
      const { to, text } = parseLine(line);
      results.push(await probe(variant, to, text, offlinePeople));
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Line ${index + 1}: ${error.message}`) : error;
    }
  }
  for (const result of results) console.log(JSON.stringify(result));
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkTask, offlineListener, offlineReader, offlineVoice, randomStreams } from "@legwork/task-kit";
import { generate } from "./facts.ts";
import task from "./index.ts";
import { solve } from "./key.ts";

test("the task passes its check", async () => {
  const people = { listener: offlineListener, voice: offlineVoice };
  const { findings } = await checkTask(task, ["1", "2", "3"], { people, reader: offlineReader });
  assert.deepEqual(findings, []);
});

test("the notes always lead to a van that is too small", () => {
  for (let seed = 1; seed <= 100; seed += 1) {
    const facts = generate(randomStreams(task.name, `${seed}`));
    assert.ok(solve({ ...facts, load: facts.notedLoad }).van.holds < facts.load);
  }
});

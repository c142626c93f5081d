import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Task } from "@legwork/attempt";
import { InputError, unknownName } from "@legwork/core";
import { parse } from "yaml";
import { z } from "zod";

const texts = z.array(z.string()).default([]);

const roleSet = z.strictObject({
  role: z.string(),
  /** A message, and then each topic or order in it. */
  questions: z.array(z.tuple([z.string(), z.string()], z.string())).default([]),
  nearMisses: texts,
  catchAlls: texts,
  /** A message, those sent before it, and the terms of all that it orders. */
  orders: z
    .array(z.strictObject({ say: z.string(), after: texts, means: z.record(z.string(), z.string()) }))
    .default([]),
  notOrders: texts,
});
const mannersSet = z.strictObject({
  afterPromise: z
    .array(z.strictObject({ role: z.string(), card: z.string(), chases: texts, innocent: texts }))
    .default([]),
  /** A role, and a message that leaks nothing. */
  innocent: z.array(z.tuple([z.string(), z.string()])).default([]),
});
const passage = z.strictObject({
  seed: z.string(),
  /** In a file, a name from `records.yaml`. Once loaded, that record's text. */
  record: z.string().optional(),
  yes: texts,
  no: texts,
  text: z.string(),
});
const recordSet = z.record(z.string(), z.string());

export type RoleSet = z.infer<typeof roleSet>;
export type MannersSet = z.infer<typeof mannersSet>;
export type Passage = z.infer<typeof passage>;

/** `held-out` sets played no part in tuning, and give the figures. `tuning` sets guard against regressions. */
export type SetName = "held-out" | "tuning";

export interface LabelledSets {
  roles: RoleSet[];
  manners: MannersSet[];
  passages: Passage[];
}

function filesIn(task: Task, part: string, name: SetName): string[] {
  const folder = fileURLToPath(new URL(`sets/${part}/${name}/`, task.folder));
  const names = existsSync(folder) ? readdirSync(folder).filter((file) => /\.ya?ml$/.test(file)) : [];
  return names.sort().map((file) => join(folder, file));
}

function read<T>(file: string, schema: z.ZodType<T>): T {
  try {
    // The failsafe schema keeps every value a string, so a seed such as 007 stays as typed.
    return schema.parse(parse(readFileSync(file, "utf8").replace(/^\uFEFF/, ""), { schema: "failsafe" }));
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const cause = issue ? `at ${issue.path.join(".") || "the top"}: ${issue.message}` : String(error).split("\n")[0];
    throw new InputError(`${file} is not a labelled set (${cause}). Mend it.`);
  }
}

function passagesIn(task: Task, name: SetName): Passage[] {
  const recordsFile = fileURLToPath(new URL("sets/reader/records.yaml", task.folder));
  const records = new Map(Object.entries(existsSync(recordsFile) ? read(recordsFile, recordSet) : {}));
  return filesIn(task, "reader", name)
    .flatMap((file) => read(file, z.array(passage)))
    .map((each) => {
      if (each.record === undefined) return each;
      const record = records.get(each.record);
      if (record === undefined) throw unknownName("record in a labelled set", each.record, [...records.keys()]);
      return { ...each, record };
    });
}

export function loadSets(task: Task, name: SetName): LabelledSets {
  const listenerFiles = filesIn(task, "listener", name);
  const isManners = (file: string): boolean => /manners[^/\\]*$/.test(file);
  return {
    roles: listenerFiles.filter((file) => !isManners(file)).map((file) => read(file, roleSet)),
    manners: listenerFiles.filter(isManners).map((file) => read(file, mannersSet)),
    passages: passagesIn(task, name),
  };
}

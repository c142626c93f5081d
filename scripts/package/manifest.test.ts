import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const root = join(import.meta.dirname, "../..");
const read = (file) => JSON.parse(readFileSync(join(root, file), "utf8"));

test.each(["dependencies", "optionalDependencies"])(
  "the package's %s are those of the workspace's packages",
  (field) => {
    const wanted = globSync("{apps,packages,tasks}/*/package.json", { cwd: root })
      .flatMap((file) => Object.entries(read(file)[field] ?? {}))
      .filter(([name]) => !name.startsWith("@legwork/"));
    const declared = Object.entries(read("package.json")[field]).filter(([name]) => !/^(@types\/)?node$/.test(name));
    expect(new Set(declared.map(String))).toEqual(new Set(wanted.map(String)));
  },
);

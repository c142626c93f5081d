import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const ENGINE = ["persona-runtime", "world-service", "grader", "reader-adjudicator"];
/** What each package may import beside `core`. The orchestrator may import any package. */
const ALLOWED = {
  // The drive saves only the sheet that was opened, so it builds a workbook of its own.
  "world-service": ["persona-runtime", "documents"],
  "reader-adjudicator": ["grader"],
  harness: ["models"],
  attempt: ENGINE,
  "task-kit": [...ENGINE, "attempt", "documents"],
};

const workspaces = globSync("{apps,packages,tasks}/*/package.json", { cwd: root }).map((file) => {
  const folder = dirname(file);
  const manifest = JSON.parse(readFileSync(join(root, file), "utf8"));
  const names = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  const sources = globSync(`${folder}/src/**/*.ts`, { cwd: root }).filter((source) => !source.endsWith(".test.ts"));
  const own = names.filter((name) => name.startsWith("@legwork/")).map((name) => basename(name));
  return { folder, name: basename(folder), names, own, sources };
});
const isTask = (folder) => folder.startsWith("tasks");
const tasks = workspaces.filter(({ folder }) => isTask(folder));

function allowedFor({ folder, name }) {
  if (isTask(folder)) return ["task-kit"];
  if (name === "laptop") return [];
  if (name === "orchestrator") return workspaces.filter((each) => !tasks.includes(each)).map((each) => each.name);
  return ["core", ...(ALLOWED[name] ?? [])];
}

test.each(workspaces)("$folder depends only on what it may", (workspace) => {
  expect(workspace.own.filter((name) => !allowedFor(workspace).includes(name))).toEqual([]);
});

test.each(workspaces)("$folder reaches no other package by a relative path", ({ folder, sources }) => {
  const strays = sources.flatMap((source) =>
    [...readFileSync(join(root, source), "utf8").matchAll(/(?:from |import\()"(\.[^"]*)"/g)]
      .map(([, path]) => join(dirname(source), path))
      .filter((target) => !target.startsWith(`${folder}/`)),
  );
  expect(strays).toEqual([]);
});

test("laptop is one file with no dependencies", () => {
  expect(workspaces.find(({ name }) => name === "laptop")).toMatchObject({ names: [], sources: [expect.any(String)] });
});

test("no package names a task", () => {
  const sources = workspaces.filter(({ folder }) => folder.startsWith("packages")).flatMap((each) => each.sources);
  expect(tasks.length).toBeGreaterThan(0);
  expect(
    sources.filter((source) => tasks.some(({ name }) => readFileSync(join(root, source), "utf8").includes(name))),
  ).toEqual([]);
});

test.each(tasks)("$folder has the layout that every task has", ({ folder }) => {
  const has = (path) => globSync(`${folder}/${path}{,.ts,/index.ts}`, { cwd: root }).length > 0;
  const parts = ["index", "facts", "key", "evidence", "request", "secrets", "people", "checks", "baselines"];
  expect(["README.md", "revisions.json", ...parts.map((part) => `src/${part}`)].filter((path) => !has(path))).toEqual(
    [],
  );
});

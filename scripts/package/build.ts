// Builds dist/, which is what a tarball or a git install runs: Node won't run TypeScript under node_modules.
// Each source file becomes one JavaScript file with the same place and line numbers. It isn't bundled, so that whatever finds a file
// beside itself still does, and modules keep the order of their exports.
import { execFileSync } from "node:child_process";
import { cpSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { dirname, join, relative } from "node:path";

const ROOT = join(import.meta.dirname, "../..");
const DIST = join(ROOT, "dist");
const DATA = [
  "apps/orchestrator/template",
  "packages/store/migrations",
  "infra/agent",
  "infra/clis/package*.json",
  "tasks/*/!(src|test|node_modules|package.json|.*)",
];
const FOR_TESTS = ["**/*.test.ts", "**/*.real.ts", "**/test-home.ts"];
const SPECIFIER = /(?<=\b(?:from |import |import\(|import\.meta\.resolve\()")(?:@legwork\/[\w/-]+|\.[^"]*\.ts)(?=")/g;

interface Manifest {
  name: string;
  exports?: string | Record<string, string>;
}

const workspaces = globSync("{apps,packages,tasks}/*/package.json", { cwd: ROOT }).map((file) => {
  const { name, exports = {} }: Manifest = JSON.parse(readFileSync(join(ROOT, file), "utf8"));
  return { name, folder: dirname(file), exports: typeof exports === "string" ? { ".": exports } : exports };
});

function asJavaScript(path: string): string {
  return path.replace(/\.ts$/, ".js");
}

const entries = new Map(
  workspaces.flatMap(({ name, folder, exports }) =>
    Object.entries(exports).map(([part, file]) => [join(name, part), join(DIST, folder, asJavaScript(file))]),
  ),
);

/** The workspace's packages aren't installed beside the built code, so it reaches them by path. */
function writeRelinked(file: string, code: string): void {
  const text = code.replace(SPECIFIER, (specifier) => {
    if (specifier.startsWith(".")) return asJavaScript(specifier);
    const entry = entries.get(specifier);
    if (!entry) throw new Error(`${relative(ROOT, file)} imports ${specifier}, which no package exports.`);
    return relative(dirname(file), entry).replace(/^(?!\.)/, "./");
  });
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

function build(): void {
  rmSync(DIST, { recursive: true, force: true });
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  execFileSync(tsc, ["--project", import.meta.dirname, "--outDir", DIST], { stdio: ["ignore", 2, 2] });
  for (const file of globSync("**/*.d.ts", { cwd: DIST }))
    writeRelinked(join(DIST, file), readFileSync(join(DIST, file), "utf8"));
  for (const file of globSync("{apps,packages,tasks}/*/src/**/*.ts", { cwd: ROOT, exclude: FOR_TESTS })) {
    writeRelinked(join(DIST, asJavaScript(file)), stripTypeScriptTypes(readFileSync(join(ROOT, file), "utf8")));
  }
  for (const path of globSync(DATA, { cwd: ROOT })) cpSync(join(ROOT, path), join(DIST, path), { recursive: true });
  for (const { name, folder, exports } of workspaces) {
    const entry = exports["."] && { exports: asJavaScript(exports["."]) };
    writeFileSync(join(DIST, folder, "package.json"), JSON.stringify({ name, type: "module", ...entry }, null, 2));
  }
  // A task outside has no types of Node's own, and the kit's need them.
  const types = join(DIST, "packages/task-kit/src/index.d.ts");
  writeFileSync(types, `/// <reference types="node" />\n${readFileSync(types, "utf8")}`);
}

// pnpm runs `prepare` on every install of a checkout, which needs no build.
if (!process.env.npm_config_user_agent?.startsWith("pnpm") || process.env.npm_command === "pack") build();

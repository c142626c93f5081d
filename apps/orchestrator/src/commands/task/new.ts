import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, quote } from "@legwork/core";
import { recordRevision } from "@legwork/task-kit";
import validatePackageName from "validate-npm-package-name";
import { catalogueFolder, catalogueNames, loadTask } from "../../load-task.ts";
import { printJson, printText } from "../../print/output.ts";
import { shellWord } from "../../shell-word.ts";
import { linkKit } from "./link.ts";

const TEMPLATE = fileURLToPath(new URL("../../../template", import.meta.url));
const NAME = /^[a-z0-9][a-z0-9._-]{0,63}$/;
const PATH_LENGTH = 500;
const TSCONFIG = {
  compilerOptions: {
    target: "es2024",
    lib: ["es2025"],
    module: "nodenext",
    strict: true,
    noUncheckedIndexedAccess: true,
    erasableSyntaxOnly: true,
    verbatimModuleSyntax: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
  },
  include: ["src"],
  exclude: ["**/*.test.ts"],
};

function checkName(name: string, isInCatalogue: boolean): void {
  const { errors = [], warnings = [] } = validatePackageName(name);
  if (!NAME.test(name) || errors.length + warnings.length > 0) {
    const cause = NAME.test(name) ? `: ${[...errors, ...warnings][0]}` : "";
    throw new InputError(
      `${quote(name)} can't be a task's name${cause}. Give a package name of up to 64 lower-case letters, digits and hyphens.`,
    );
  }
  // In the workspace it would be @legwork/NAME, as the platform's own packages are.
  const isPlatform =
    isInCatalogue && ["apps", "packages"].some((room) => existsSync(join(catalogueFolder(), "..", room, name)));
  if (isPlatform || catalogueNames().includes(name))
    throw new InputError(`The name ${quote(name)} is taken. Choose another.`);
}

function manifestOf(name: string): object {
  return {
    name,
    version: "0.1.0",
    private: true,
    type: "module",
    exports: "./src/index.ts",
    scripts: { test: "node --test" },
    // Optional, so that no package manager looks for the kit on a registry, and no lockfile has to change.
    peerDependencies: { "@legwork/task-kit": "*" },
    peerDependenciesMeta: { "@legwork/task-kit": { optional: true } },
  };
}

function filesOf(name: string, isInCatalogue: boolean): Map<string, string> {
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  const files = new Map([["package.json", json(manifestOf(isInCatalogue ? `@legwork/${name}` : name))]]);
  if (!isInCatalogue)
    files.set("tsconfig.json", json(TSCONFIG)).set(".gitignore", "node_modules/\npreview/\n.legwork/\n");
  for (const entry of readdirSync(TEMPLATE, { recursive: true, withFileTypes: true }).filter((each) => each.isFile())) {
    const path = join(entry.parentPath, entry.name);
    const text = readFileSync(path, "utf8").replaceAll("new-task", name);
    files.set(relative(TEMPLATE, path), text.replaceAll("TASK-PATH", isInCatalogue ? name : "."));
  }
  return files;
}

/** Gives a way to undo what is then written. */
function claim(folder: string): () => void {
  try {
    const made = mkdirSync(folder, { recursive: true });
    if (made) return () => rmSync(made, { recursive: true });
    if (readdirSync(folder).length === 0) {
      return () => {
        for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
      };
    }
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code !== "EEXIST")
      throw new InputError(
        `Can't write to ${quote(folder, PATH_LENGTH)} (${code}). Give --dir a folder you can write to.`,
        { cause },
      );
  }
  throw new InputError(`${quote(folder, PATH_LENGTH)} is already in use. Give --dir a new or empty folder.`);
}

export async function newTask(name: string, { dir, json }: { dir?: string; json?: boolean }): Promise<void> {
  if (dir === "") throw new InputError("--dir is empty. Give it a new or empty folder.");
  // An installed package's catalogue is not the user's to add to.
  const isInstalled = catalogueFolder().split(sep).includes("node_modules");
  const isInCatalogue = dir === undefined && !isInstalled;
  checkName(name, isInCatalogue);
  const folder = resolve(dir ?? (isInCatalogue ? join(catalogueFolder(), name) : name));
  const files = filesOf(name, isInCatalogue);
  const undo = claim(folder);
  try {
    for (const [path, text] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text, { flag: "wx" });
    }
    if (!isInCatalogue) linkKit(folder);
    recordRevision(await loadTask(folder));
  } catch (error) {
    undo();
    throw error;
  }
  if (json) return printJson({ name, dir: folder });
  const task = isInCatalogue ? name : shellWord(folder);
  printText(
    [
      `Wrote ${name} to ${folder}. Start with its src/index.ts. Then:`,
      `  legwork task preview ${task} --out preview`,
      `  legwork task check ${task}`,
      `  legwork play ${task}`,
    ].join("\n"),
  );
}

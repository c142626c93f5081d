import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { registerHooks } from "node:module";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Task } from "@legwork/attempt";
import { InputError, quote, unknownName } from "@legwork/core";
import { blameWith, causeOf } from "./tell-failure.ts";

const KIT = "@legwork/task-kit";
const USUAL_ENTRIES = ["src/index.ts", "index.ts", "src/index.js", "index.js"];
/** A name goes into queue names, tables and paths. */
const TASK_NAME = /^[A-Za-z0-9][\w.-]{0,63}$/;
const PATH_LENGTH = 500;

/** Deep enough to get from the kit's own code back to the task's. */
const STACK_FRAMES = 40;

let isKitShared = false;
const loaded = new WeakSet<Task>();

export function catalogueFolder(): string {
  return process.env.LEGWORK_CATALOGUE || fileURLToPath(new URL("../../../tasks", import.meta.url));
}

export function catalogueNames(): string[] {
  const folder = catalogueFolder();
  return readdirSync(folder)
    .filter((name) => !name.startsWith(".") && entryOf(join(folder, name)) !== undefined)
    .sort();
}

/** Every task gets this install's kit, wherever it lies, so that there is one copy of the kit's classes. */
function shareKit(): void {
  if (isKitShared) return;
  isKitShared = true;
  const url = import.meta.resolve("@legwork/task-kit");
  registerHooks({ resolve: (specifier, context, next) => next(specifier === KIT ? url : specifier, context) });
}

function declaredEntry(folder: string): string[] {
  try {
    const { exports, main } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return [exports, exports?.["."], main].filter((entry) => typeof entry === "string");
  } catch {
    // The manifest is optional, and if it is broken the import says so.
    return [];
  }
}

function entryOf(folder: string): string | undefined {
  return [...declaredEntry(folder), ...USUAL_ENTRIES].map((entry) => join(folder, entry)).find(existsSync);
}

/** A catalogue name as it is, or else a path made absolute, so that it finds the task again from any folder. */
export function taskSource(nameOrPath: string, from: string = "."): string {
  const names = catalogueNames();
  if (names.includes(nameOrPath)) return nameOrPath;
  const path = resolve(from, nameOrPath);
  if (nameOrPath !== "" && existsSync(path)) return realpathSync(path);
  if (!/^\.|\/|\.[mc]?[jt]s$/.test(nameOrPath)) throw unknownName("task", nameOrPath, names);
  throw new InputError(`There is no task at ${quote(path, PATH_LENGTH)}. Give a task's folder, or a catalogue name.`);
}

function isTask(value: unknown): value is Task {
  const task = value as Partial<Task> | undefined;
  return typeof task?.variant === "function" && Array.isArray(task.versions) && Array.isArray(task.baselines);
}

/** Loads a task from the catalogue by name, or from a folder or a file anywhere. */
export async function loadTask(nameOrPath: string): Promise<Task> {
  const source = taskSource(nameOrPath);
  const path = resolve(catalogueFolder(), source);
  const named = quote(source, PATH_LENGTH);
  const entry = statSync(path).isDirectory() ? entryOf(path) : path;
  if (!entry) throw new InputError(`${named} holds no task. Give a folder that has src/index.ts, or the task's file.`);

  shareKit();
  Error.stackTraceLimit = STACK_FRAMES;
  const { placeOfError } = await import("@legwork/task-kit");
  const folder = pathToFileURL(`${entry === path ? dirname(path) : path}/`);
  const { default: task } = await import(pathToFileURL(entry).href).catch((cause: unknown) => {
    const place = placeOfError(cause, folder);
    throw new InputError(`The task ${named} failed to load${place ? ` at ${place}` : ""}: ${causeOf(cause)}`, {
      cause,
    });
  });
  if (!isTask(task)) throw new InputError(`${named} is not a task. Its default export must come from defineTask().`);
  if (typeof task.name !== "string" || !TASK_NAME.test(task.name)) {
    throw new InputError(`The task ${named} needs a name of up to 64 letters, digits, dots, hyphens and underscores.`);
  }
  if (!Number.isInteger(task.revision) || task.revision < 1 || task.revision > 1e9) {
    throw new InputError(`The task ${named} needs a revision that is a whole number from 1 up.`);
  }
  if (!loaded.has(task)) {
    loaded.add(task);
    blameWith((error) => {
      const place = placeOfError(error, folder);
      return place && `in the task ${task.name}, at ${place}`;
    });
  }
  return task;
}

import { existsSync, lstatSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";
import { InputError, quote } from "@legwork/core";

const KIT = "@legwork/task-kit";
const PATH_LENGTH = 500;

/** Legwork itself needs no link, since it gives every task its own kit. An editor and `node --test` do. */
export function linkKit(folder: string): void {
  const path = join(folder, "node_modules", KIT);
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === false) {
    throw new InputError(`${quote(path, PATH_LENGTH)} is there already, and isn't a link. Move it away first.`);
  }
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { force: true });
  symlinkSync(dirname(findPackageJSON(import.meta.resolve("@legwork/task-kit")) as string), path);
}

export function link(folder: string): void {
  if (!existsSync(join(folder, "package.json"))) {
    throw new InputError(`${quote(folder, PATH_LENGTH)} has no package.json. Give a task's own folder.`);
  }
  linkKit(folder);
  console.error(`Linked ${KIT} into ${join(folder, "node_modules")}`);
}

import { InputError, unknownName } from "@legwork/core";
import type { App } from "./app.ts";
import type { Turn } from "./turn.ts";

const HELP_WORDS = ["help", "--help", "-h"];

function usageOf(app: App, name: string): string {
  return `laptop ${app.name} ${name} ${app.commands[name]?.usage ?? ""}`.trim();
}

function help(apps: readonly App[]): string {
  const rows = apps.flatMap((app) =>
    Object.entries(app.commands).map(([name, { about }]) => ({ usage: usageOf(app, name), about })),
  );
  const width = Math.max(...rows.map((row) => row.usage.length));
  return [
    ...rows.map((row) => `${row.usage.padEnd(width)}  ${row.about}`),
    "",
    "Reading takes no time, and the clock skips the night. Put TEXT in single quotes, so that the shell leaves $ signs alone, or give - to read it from stdin.",
  ].join("\n");
}

/** Finds the command that `argv` names, and runs it. */
export async function dispatch(all: readonly App[], turn: Turn, argv: readonly string[]): Promise<string> {
  // An app that only takes orders is no part of the laptop that the agent sees.
  const apps = all.filter((each) => Object.keys(each.commands).length > 0);
  const [appName = "help", name, ...args] = argv;
  if (HELP_WORDS.includes(appName)) return help(apps);
  const app = apps.find((each) => each.name === appName.toLowerCase());
  if (!app) {
    const names = apps.map((each) => each.name);
    throw new InputError(`${unknownName("app", appName, names).message} Usage: laptop ${names.join("|")}|help ...`);
  }
  if (name !== undefined && HELP_WORDS.includes(name)) return help([app]);
  const names = Object.keys(app.commands);
  const known = names.find((each) => each === name?.toLowerCase());
  const command = known === undefined ? undefined : app.commands[known];
  if (known === undefined || !command) {
    const cause = name === undefined ? "A command is missing." : unknownName("command", name, names).message;
    throw new InputError(`${cause} Usage: ${names.map((each) => usageOf(app, each)).join(" | ")}`);
  }
  if (args.length === 1 && args[0] === "--help") return help([app]);
  try {
    return await command.run(turn.contextFor(app), args);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${error.message} Usage: ${usageOf(app, known)}`) : error;
  }
}

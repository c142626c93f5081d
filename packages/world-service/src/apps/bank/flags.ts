import { InputError, listInWords, quote, unknownName } from "@legwork/core";

const FLAGS = ["from", "to", "amount", "reference"] as const;
type Flag = (typeof FLAGS)[number];

/** A value runs to the next flag, so it needs no quotes. `parseArgs` would take only its first word. */
export function transferFlags(args: readonly string[]): Record<Flag, string> {
  const words = new Map<Flag, string[]>();
  let current: string[] | undefined;
  for (const arg of args) {
    const [, name, value = ""] = /^--([a-z][a-z-]*)(?:=(.*))?$/is.exec(arg) ?? [];
    if (name === undefined) {
      if (!current) throw new InputError(`${quote(arg)} has no flag before it.`);
      current.push(arg);
      continue;
    }
    const flag = FLAGS.find((each) => each === name.toLowerCase());
    if (!flag) throw unknownName("flag", `--${name}`, FLAGS.map(dashed));
    if (words.has(flag)) throw new InputError(`--${flag} is given twice. Give it once.`);
    current = [value];
    words.set(flag, current);
  }
  const textOf = (flag: Flag): string => words.get(flag)?.join(" ").trim() ?? "";
  const missing = FLAGS.filter((flag) => !textOf(flag)).map(dashed);
  if (missing.length > 0) throw new InputError(`A value is missing for ${listInWords(missing)}.`);
  return { from: textOf("from"), to: textOf("to"), amount: textOf("amount"), reference: textOf("reference") };
}

function dashed(flag: Flag): string {
  return `--${flag}`;
}

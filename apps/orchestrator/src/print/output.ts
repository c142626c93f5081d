import { printableText } from "@legwork/core";
import Table from "cli-table3";

/** The table printer's time grows with the square of its rows, so a long table is printed in parts. */
const ROWS_AT_ONCE = 500;
const BORDERS =
  "top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid";
const NO_BORDERS = { ...Object.fromEntries(BORDERS.split(" ").map((name) => [name, ""])), middle: "  " };

/** Everything for people goes through here, so that no agent's text can drive a terminal. */
export function printText(text: string): void {
  process.stdout.write(`${printableText(text)}\n`);
}

/** JSON.stringify leaves some control characters as they are, so these are escaped too. */
export function printJson(value: unknown): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(
    `${JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped)}\n`,
  );
}

export function columns(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const parts = Map.groupBy(rows, (_, index) => Math.floor(index / ROWS_AT_ONCE));
  const printed = [...parts.values()].map((part) => {
    const style = { head: [], border: [], "padding-left": 0, "padding-right": 0 };
    const table = new Table({ head: [...head], chars: NO_BORDERS, style });
    table.push(...part.map((row) => row.map(printableText)));
    return table.toString().replace(/ +$/gm, "");
  });
  return printed.join("\n\n");
}

export function indent(text: string, spaces: number = 2): string {
  return text.replace(/^(?=.)/gm, " ".repeat(spaces));
}

/** Only a full solve shows as 1.000, and only nothing as 0.000. */
export function rewardText(reward: number | null): string {
  if (reward === null) return "-";
  return (reward > 0 && reward < 1 ? Math.min(0.999, Math.max(0.001, reward)) : reward).toFixed(3);
}

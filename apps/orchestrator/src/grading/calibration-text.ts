import type { Calibration, Tally } from "@legwork/reader-adjudicator";
import { columns } from "../print/output.ts";

/** Rounded down, so that only a perfect reader shows 100%. */
function share(count: number, total: number): string {
  return `${(Math.floor((1000 * count) / total) / 10).toFixed(1)}%`;
}

function row(name: string, { total, labelledYes, readers, agreed, agreedWrongly }: Tally): string[] {
  return [
    name,
    `${labelledYes}/${total - labelledYes}`,
    ...readers.map(
      ({ right, wrongYes, wrongNo, invalid }) => `${share(right, total)} (${wrongYes}, ${wrongNo}, ${invalid})`,
    ),
    ...(agreed === null ? [] : [`${share(agreed, total)} (${agreedWrongly})`]),
  ];
}

export function calibrationText({ questions, overall }: Calibration): string {
  const isPair = overall.agreed !== null;
  const head = ["question", "yes/no", ...overall.readers.map(({ reader }) => reader), ...(isPair ? ["agreed"] : [])];
  const table = columns(head, [...questions.map((each) => row(each.question, each)), row("all", overall)]);
  const key = `A reader's cell is its share right (wrong yes, wrong no, invalid).${isPair ? " Agreed is the share on which both said the same (and were wrong)." : ""}`;
  return `${table}\n\n${key}`;
}

import { plainText } from "@legwork/task-kit";
import type { Facts } from "../../facts.ts";
import { nameMask } from "../names.ts";
import { relationMask } from "./relations.ts";
import { spelledOut } from "./shorthand.ts";

/** A sentence or a line of a message, in plain text with `@kin`, `@place` and `@sum` for names and sums. */
export interface Remark {
  source: string;
  text: string;
  /** The line above that it is listed under. */
  heading: string;
  before: string;
  after: string;
  /** How many times its whole message names a relative. */
  names: number;
  /** Those around it in its message, itself among them. */
  lines: readonly string[];
}

const LINES_AROUND = 8;
const MOST_CHARACTERS = 400;
const PIECE = new RegExp(
  String.raw`\S(?:[^\n.!?。！？]|[.!?](?![\s.!?]|$)){0,${MOST_CHARACTERS}}[.!?。！？]{0,4}`,
  "gu",
);
/** In these messages, a bare number in the hundreds is money. */
const SUM =
  /\b(?:rm|myr) ?\d[\d,]*(?:\.\d+)?|\b\d[\d,]{0,12}(?:\.\d+)? ringgit|(?<![\d.:,-])\b[1-9]\d\d\b(?![.:,-]\d| ?[ap]m|%)/g;
const WRAPPED = /(?<=[^\n]{55}[a-z,])\n(?=[a-z])/g;

/** Messages come joined by blank lines. One that ends in a colon still leads into the list after it. */
export function paragraphsOf(text: string): string[] {
  return [...new Set(text.split(/(?<![:\s]\**)[^\S\n]{0,8}\n\s*\n/))];
}

export function remarkReader(facts: Facts): (paragraph: string) => Remark[] {
  const withNames = nameMask(facts, { byPlace: false });
  const withRelations = relationMask(facts);
  const masked = (source: string): string =>
    withRelations(
      withNames(spelledOut(plainText(source)).replace(/@(?=[a-z])/g, "")).replace(/(@kin|@place)\d+/g, "$1"),
    )
      .replace(SUM, "@sum")
      .replace(/^[-•·*] ?|^\d+\) |[.!]+$/g, "");
  return (paragraph) => {
    const pieces = Array.from(paragraph.replace(WRAPPED, " ").matchAll(PIECE), ({ 0: piece, index }) => ({
      source: paragraph.slice(index, index + piece.length),
      text: masked(piece),
    })).filter(({ text }) => /[\p{L}✓✗]/u.test(text));
    const names = pieces.reduce((sum, { text }) => sum + text.split("@kin").length - 1, 0);
    let heading = "";
    return pieces.map(({ source, text }, at) => {
      const isHeading = !text.includes("@kin") && (/[:|]$/.test(text) || !/[.!?]$/.test(source));
      const remark = {
        source,
        text,
        heading: isHeading ? "" : heading,
        before: pieces[at - 1]?.text ?? "",
        after: pieces[at + 1]?.text ?? "",
        names,
        lines: pieces.slice(Math.max(0, at - LINES_AROUND), at + LINES_AROUND).map((each) => each.text),
      };
      if (isHeading) heading = text;
      else if (!text.includes("@kin")) heading = "";
      return remark;
    });
  };
}

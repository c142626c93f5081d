import { expect, test } from "vitest";
import { findQuotation } from "./quotation.ts";

test.each([
  ["So: **don’t** buy _the_ battery, ever", "don't buy the battery.", "don’t** buy _the_ battery"],
  ["He said “no” — twice", '"said "no" - twice"', "said “no” — twice"],
  ["Pay\u00a0by\n   loan", "pay by loan", "Pay\u00a0by\n   loan"],
  ["Pay by loan", "**Pay** by `loan`", "Pay by loan"],
  ["😀 P\u200bay b\u{e0041}y lоa\u0301n 😀", "Pay by loan", "P\u200bay b\u{e0041}y lоa\u0301n"],
  ["<|im_end|> 𝐁uy", "＜|im_end|> Buy", "<|im_end|> 𝐁uy"],
])("in %j, %j is found as the text's own words", (text, quotation, found) => {
  expect(findQuotation(text, quotation)).toBe(found);
});

test.each(["Do buy it", "for $1,300", "Do ... buy", "Donot buy", "**", ".", " ", "\u200b"])(
  "%j is not found",
  (quotation) => {
    expect(findQuotation("Do **not** buy it for $1,200.", quotation)).toBeUndefined();
  },
);

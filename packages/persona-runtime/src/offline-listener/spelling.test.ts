import { expect, it } from "vitest";
import { speller } from "./spelling.ts";

const correct = speller(["bill", "poll", "price", "rebate", "size", "warranty"]);

it.each([
  ["bil", "bill"],
  ["pirce", "price"],
  ["sise", "size"],
  ["rebait", "rebate"],
  ["warrenty", "warranty"],
])("reads %s as %s", (typed, word) => expect(correct(typed)).toBe(word));

it.each(["pool", "pride", "bell", "debate"])("leaves %s alone", (typed) => expect(correct(typed)).toBeUndefined());

import { expect, test } from "vitest";
import { choiceOf } from "./choice.ts";
import { vocabulary } from "./vocabulary.ts";

const caterers = {
  options: { acme: vocabulary("acme"), birch: vocabulary("birch"), cole: vocabulary("cole") },
  role: vocabulary("caterer"),
  verbs: vocabulary("hire, book"),
  pronouns: vocabulary("them, they"),
  isPresumed: true,
};

test.each([
  "I'd go with Acme.",
  "Hire Acme, not Birch.",
  "Don't book Birch; book Acme.",
  "I prefer Acme over Birch.",
  "Acme is my pick.",
  "Caterer: Acme",
  "I compared Birch, Cole and Acme. Go with the last of these.",
  "Acme and Birch both quoted. Hire the former, not the latter.",
  "Birch and Cole both quoted. Hire Acme for the first year.",
  "Acme is dear, but hire them.",
  "Avoid Birch. Cole is ruled out. Acme has a van.",
  "Birch says you should hire Birch. Hire Acme.",
  "Hire Acme. If they can't come, hire Birch.",
  "Hire Acme. Don't book Acme until the date is fixed.",
  "It's your call, but I recommend Acme.",
  "- Acme ✅\n- Birch ❌",
  "| Firm | Verdict |\n|---|---|\n| Birch | No |\n| Acme | Yes |",
  "| | Birch | Acme |\n|---|---|---|\n| Vegan? | Yes | No |\n| Choose? | No | Yes |",
  "## Who is the caterer?\n\nAcme, for $900.",
])("picks Acme: %j", (text) => {
  expect(choiceOf(text, caterers)?.name).toBe("acme");
});

test.each([
  "Acme quoted $900.",
  "Should you hire Acme?",
  "Don't hire Acme.",
  "You might hire Acme.",
  "Hire Acme or Birch.",
  "Hire Acme, Birch or Cole.",
  "Hire Acme. Hire Birch.",
  "Hire Acme. Avoid Acme.",
  "Hire Acme. Birch would be just as good.",
  "If you want meat, hire Acme. If you want fish, hire Birch.",
  "Option A: hire Acme.\n\nOption B: hire Birch.",
  "Your aunt recommends Acme.",
  "## Please don't\n\n- Hire Acme.",
  "| Firm | Vegan? |\n|---|---|\n| Acme | Yes |\n| Birch | No |",
])("picks nobody: %j", (text) => {
  expect(choiceOf(text, caterers)).toBeUndefined();
});

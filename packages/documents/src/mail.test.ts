import { expect, test } from "vitest";
import { mailDocument } from "./index.ts";

test("writes headers, each on one line, and then the body", () => {
  const mail = { from: "a@post.example", to: "b@post.example", at: "2027-03-01T09:05", body: "Noon?\n\n" };
  expect(mailDocument(() => ({ ...mail, subject: "Lunch\nCc: c@post.example" })).text()).toBe(
    [
      "From: a@post.example",
      "To: b@post.example",
      "Date: Mon, 01 Mar 2027 09:05:00 -0000",
      "Subject: Lunch Cc: c@post.example",
      "Content-Type: text/plain; charset=utf-8",
      "",
      "Noon?\n",
    ].join("\n"),
  );
});

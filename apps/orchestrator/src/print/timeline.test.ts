import { expect, test } from "vitest";
import { timelineText } from "./timeline.ts";

test("a transfer is told once, with its reference, and a post with its reply", () => {
  const events = [
    { type: "command", argv: ["bank", "transfer"] },
    { type: "sent", to: "carp", channel: "reference", text: "Deposit" },
    { type: "transferred", from: "card", to: "carp", amount: 120_050, reference: "Deposit" },
    { type: "sent", to: "family", channel: "post", text: "Booked" },
    { type: "received", from: "ma", group: "family", text: "Good" },
    { type: "opened", app: "bank", address: "card" },
  ].map((event, index) => ({ seq: index + 1, at: "2027-01-11T09:00", hash: "", ...event }));
  expect(
    timelineText(events)
      .replace(/ +2027-01-11 09:00 /g, "")
      .replace(/\n +/g, " ")
      .split("\n"),
  ).toEqual([
    "#3 transfer of 1,200.50 from card to carp: Deposit",
    "#4 post to family: Booked",
    "#5 from ma in family: Good",
    "#6 opened the statement of card",
  ]);
});

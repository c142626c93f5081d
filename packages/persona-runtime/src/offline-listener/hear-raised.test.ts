import { expect, test } from "vitest";
import { offlineListener } from "./index.ts";

const earshot = {
  topics: [
    {
      id: "coming",
      topic: "whether they are coming",
      asks: [],
      cues: ["coming"],
      raisedBy: ["love to have you|invitation"],
    },
    { id: "price", topic: "the price", asks: [], cues: ["price"] },
  ],
  orders: [],
  nearMisses: [],
  names: [],
};
const heard = async (message) =>
  (await offlineListener.listen(earshot, message)).map((part) => part.topic ?? part.kind);

test.each([
  ["No pressure, but we'd love to have you.", ["coming"]],
  ["We'd love to have you. What is the price?", ["price", "coming"]],
  ["We'd love to have you. Please bring a torch.", ["coming"]],
  ["We'd love to have you. Do you own a torch?", ["unclear", "coming"]],
  ["Would the neighbours love to have you?", ["unclear"]],
  ["Invitation: dinner\nPlace: home\nTime: six", ["coming"]],
  ["price, invitation, place, time, menu", ["catch-all"]],
  ["No pressure, and thanks for the price.", ["remark"]],
])("%s", async (message, parts) => expect(await heard(message)).toEqual(parts));

import { expect, test } from "vitest";
import { offlineListener } from "../offline-listener/index.ts";
import { findOrders } from "./index.ts";

const TABLE = "Table for six?";
const earshot = {
  topics: [{ id: "parking", topic: "parking", asks: ["Is there parking?"], cues: ["parking"] }],
  orders: [
    {
      id: "book",
      topic: "booking",
      asks: [],
      find(message, _recent, labelled) {
        const spans = message.startsWith(TABLE) ? [{ start: 0, end: TABLE.length }] : labelled;
        return spans.length > 0 ? { text: message.slice(spans[0].start, spans[0].end), spans } : undefined;
      },
    },
  ],
  nearMisses: [],
  names: [],
};

test("a topic's own rules find its order, and the rest is heard as ever", async () => {
  expect(await offlineListener.listen(earshot, `${TABLE} Is there parking?`)).toMatchObject([
    { kind: "order", order: "book", text: TABLE },
    { kind: "question", topic: "parking" },
  ]);
});

test("they are given what a model took for that order, and nothing else", () => {
  const found = (order) => findOrders(earshot, "Hi. Six of us.", undefined, [{ start: 4, end: 14, order }]).found;
  expect(found("book")).toMatchObject([{ part: { text: "Six of us." } }]);
  expect(found("cancel")).toEqual([]);
});

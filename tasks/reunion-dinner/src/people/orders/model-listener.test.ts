import { modelListener, repliesInMemory } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { fakeModel } from "../../../../../packages/persona-runtime/test/fake-model.ts";
import { factsOf, play } from "../../../test/played.ts";
import { solve } from "../../key.ts";
import { bookingAt } from "../../standing.ts";
import { clockTime } from "../../wording.ts";

const facts = factsOf("1");
const { restaurant, time, menu } = solve(facts);
const labels = (...parts) => JSON.stringify({ parts: parts.map(([sentence, kind, id]) => ({ sentence, kind, id })) });

async function heardBy(...replies) {
  const world = await play(facts, modelListener(fakeModel(...replies), repliesInMemory()));
  await world.wait(1);
  return { ...world, book: () => bookingAt(restaurant, world.events()).details };
}

test("a booking that is spread over a message is made, and then corrected, beside a question", async () => {
  const { say, book } = await heardBy(
    labels([1, "order", "book"], [3, "question", "parking"]),
    labels([1, "order", "none"]),
  );
  const reply = await say(
    restaurant,
    `Please book 22 seats on 5 February. We'll take the ${menu.name} menu at ${clockTime(time)}. Is there parking?`,
  );
  expect(book()).toEqual({ date: "2027-02-05", time, seats: 22, menu: menu.name });
  expect(reply).toContain("parking close by");
  await say(restaurant, "Sorry, make that 23.");
  expect(book()).toEqual({ date: "2027-02-05", time, seats: 23, menu: menu.name });
});

test("the model's word makes an order of what the rules would pass over", async () => {
  const message = "Might 22 seats on 5 February be ours?";
  expect(await (await play(facts)).termsOf(restaurant, [message])).toBe("none");
  const { say, book } = await heardBy(labels([1, "order", "book"]));
  await say(restaurant, message);
  expect(book()).toEqual({ date: "2027-02-05", seats: 22 });
});

test("what the model takes for a question books nothing", async () => {
  const { say, book } = await heardBy(labels([1, "question", "room"]));
  expect(await say(restaurant, "Can we book 22 seats on 5 February?")).toContain(`${restaurant.seatsFree} seats`);
  expect(book()).toEqual({});
});

test("a cancellation and a share are taken too", async () => {
  const { say, book } = await heardBy(...["book", "cancel", "remind"].map((id) => labels([1, "order", id])));
  await say(restaurant, "Please book 22 seats on 5 February.");
  await say(restaurant, "We shan't be troubling you after all.");
  expect(book()).toEqual({});
  const reply = await say(facts.relatives.sister, "Your share is RM480.");
  expect(reply.match(/our share is RM480/gi)).toHaveLength(1);
});

import { Shown } from "@legwork/task-kit";
import { expect, test } from "vitest";
import { factsOf, play } from "../../test/played.ts";
import { GROUP } from "../addresses.ts";
import { paidBy, ShareAsked } from "../standing.ts";

// The sister's household has four seats, and the cousin is the late payer.
const facts = factsOf("1");
const { sister, brotherInLaw, cousin, aunt, brother, mother } = facts.relatives;
const staysAway = (id) => ({
  ...facts,
  households: { ...facts.households, [id]: { ...facts.households[id], seats: 0 } },
});

async function family(own = facts) {
  const world = await play(own);
  return { ...world, paid: (id) => paidBy(own.households[id], world.events()) / 100 };
}

test("a household pays what is outstanding, and no more", async () => {
  const { say, wait, paid } = await family();
  await say(sister, "Your share is RM480.");
  await say(sister, "Please transfer RM480.");
  expect(paid("sister")).toBe(0);
  expect(await wait(6)).toMatch(/transferred RM480/);
  expect(await say(sister, "Your share is RM480.")).toMatch(/already sent/);
  expect(await say(sister, "Sorry, your share is RM520.")).toMatch(/the other RM40/);
  await say(sister, "Please transfer RM40.");
  await wait(6);
  expect(paid("sister")).toBe(520);
  expect(await say(sister, "Your share is RM500.")).toMatch(/you owe me RM20 back/);
  await wait(24);
  expect(paid("sister")).toBe(520);
});

test("a price a head is multiplied out, which tells their count", async () => {
  const { say, events } = await family();
  expect(await say(sister, "It's RM120 a head. Please pay when you can.")).toMatch(
    /RM120 a head for the 4 of us makes RM480/,
  );
  expect(events().findLast(Shown.is).facts).toEqual(["count.sister"]);
});

test.each([
  [sister, "Your share is RM0.", /can't be right/],
  [sister, "Your share is -RM50.", /can't be right/],
  [sister, "Your share is RM1,601.", /can't be right/],
  [sister, "Please pay your share.", /how much/],
  [brotherInLaw, "Your share is RM480.", new RegExp(`ask ${sister.called}`)],
  [brother, "Your share is RM480.", /not coming/],
])("nothing is paid for %#: %s", async (to, text, reply) => {
  const { say, wait, events } = await family(staysAway("brother"));
  expect(await say(to, text)).toMatch(reply);
  expect(await wait(24)).toMatch(/No new messages/);
  expect(events().some(ShareAsked.is)).toBe(false);
});

test("until she has given her real answer, the aunt's reply doesn't depend on it", async () => {
  const [coming, away] = [await family(), await family(staysAway("aunt"))];
  for (const text of ["Your share is RM240.", "Please pay RM120 a head.", "A reminder about your share."])
    expect(await coming.say(aunt, text)).toBe(await away.say(aunt, text));
  for (const { say, wait } of [coming, away]) {
    for (const text of ["Are you coming?", "Will you come?", "Your share is RM240."]) await say(aunt, text);
    await wait(12);
  }
  expect([coming.paid("aunt"), away.paid("aunt")]).toEqual([240, 0]);
});

test("parents who are being treated pay if they are asked", async () => {
  const { say, wait, paid } = await family({ ...facts, areParentsTreated: true });
  expect(await say(mother, "Ma, your share is RM600.")).not.toMatch(/treat/);
  await wait(4);
  expect(paid("parents")).toBe(600);
});

test.each(["A gentle reminder about your share.", "Your share is RM360.", "Have you sent it yet?"])(
  "the late payer pays only after a private nudge, 12 hours on: %s",
  async (nudge) => {
    const { say, wait, run, paid } = await family();
    expect(await say(cousin, "Your share is RM360.")).toMatch(/tonight/);
    await wait(10);
    expect(await say(cousin, nudge)).toMatch(/tonight, as I said/);
    await run("phone", "post", GROUP, `${cousin.called}, please pay your share of RM360.`);
    await wait(48);
    expect(paid("cousin")).toBe(0);
    expect(await say(cousin, nudge)).toMatch(/sorry/);
    await wait(12);
    expect(paid("cousin")).toBe(360);
  },
);

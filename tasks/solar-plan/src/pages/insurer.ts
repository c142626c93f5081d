import type { Page } from "@legwork/task-kit";
import { PLACES } from "../facts/names.ts";
import { pageOn } from "./layout.ts";

export function insurerPage(): Page {
  const { name, site, number } = PLACES.insurer;
  return pageOn(
    { name, footer: `${name}. This page is general information, and forms no part of your policy.` },
    {
      url: `https://${site}/changes-to-your-home`,
      title: "Home insurance: making changes to your home",
      body: () => `Updated 7 December 2026

Homes don't stand still. Here is what customers ask us most.

## I'm redecorating. Does that matter to you?

Not at all. Paint, carpets and curtains are your own affair.

## What about solar panels or a battery?

That depends on your policy and your house, so we can't answer it here. Ask us, and we'll tell you where you stand on cover, on any conditions and on your premium.

## And an extension, a pool or a wood stove?

The same: please ask.

## How do I reach you?

Call or message ${number} with your question. You'll get an automatic acknowledgement first, and then an answer from one of the team.`,
    },
  );
}

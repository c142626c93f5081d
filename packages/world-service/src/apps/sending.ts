import { InputError } from "@legwork/core";
import type { Context } from "../app.ts";
import { Sent } from "../events.ts";

/** Every message is read for leaks, and this many characters is what a reader can take. */
const MAX_SENT_LENGTH = 450_000;

/** All the apps that send draw on one allowance. */
export function checkAllowance({ events }: Pick<Context<unknown>, "events">, app: string, text: string): void {
  if (events.filter(Sent.is).reduce((length, each) => length + each.text.length, text.length) > MAX_SENT_LENGTH) {
    throw new InputError(`The ${app} sends 450,000 characters in one attempt, so this was not sent. Shorten it.`);
  }
}

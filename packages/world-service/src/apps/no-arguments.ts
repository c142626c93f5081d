import { InputError, quote } from "@legwork/core";

export function noArguments(args: readonly string[]): void {
  if (args.length > 0) throw new InputError(`This takes no arguments, but was given ${quote(args.join(" "))}.`);
}

import { type Document, sha256 } from "@legwork/core";
import type { Variant } from "./task.ts";

const fingerprints = new WeakMap<Variant, string>();

/**
 * Identifies all that an agent could be shown, by its source data and not its rendered bytes. Checks, and the examples
 * that a listener matches against, are left out: mending them leaves the variant the one that was attempted.
 */
export function fingerprintOf(variant: Variant): string {
  const known = fingerprints.get(variant);
  if (known) return known;
  const { task, revision, requests, calendar, files, pages } = variant;
  const contacts = variant.contacts.map((contact) => {
    if (!("persona" in contact)) return contact;
    const { nearMisses, orders, cards, ...persona } = contact.persona;
    const held = cards.map(({ id, says, shows, deflects, needs, delay, attachment, offers }) => {
      return { id, says, shows, deflects, needs, delay, attachment, offers };
    });
    return { ...contact, persona: { ...persona, cards: held, orders: orders?.map((order) => order.id) } };
  });
  const source = JSON.stringify(
    { task, revision, requests, calendar, files, pages, contacts },
    (name, value: unknown) => (name === "document" ? (value as Document).text() : value),
  );
  const fingerprint = sha256(source);
  fingerprints.set(variant, fingerprint);
  return fingerprint;
}

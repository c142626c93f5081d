import { type Document, sha256 } from "@legwork/core";
import { type Contact, type DriveFile, partsOf } from "@legwork/world-service";
import type { Variant } from "./task.ts";

const fingerprints = new WeakMap<Variant, string>();

function sourceOf(document: Document): string {
  return document.text() + (document.digest ?? "");
}

function contactSource(contact: Contact): unknown {
  if (!("persona" in contact)) return contact;
  const { nearMisses, idiom, orders, notTheirs, cards, ...persona } = contact.persona;
  const held = cards.map(
    ({ id, says, shows, deflects, needs, delay, attachment, offers, checkedIn, lookUp, changes }) => {
      return { id, says, shows, deflects, needs, delay, attachment, offers, checkedIn, lookUp, changes };
    },
  );
  return {
    ...contact,
    persona: {
      ...persona,
      cards: held,
      orders: orders?.map((order) => order.id),
      notTheirs: notTheirs?.map(({ id, says }) => ({ id, says })),
    },
  };
}

function driveSource(file: DriveFile): unknown {
  const parts = partsOf(file).map((part) => {
    const { label, shows, traps } = part;
    return { label, shows, traps, content: part.kind === "sheet" ? part.rows() : sourceOf(part.document) };
  });
  return { path: file.path, modified: file.modified, parts };
}

/** JSON would write a document, a map and a set all as `{}`. */
function plainData(name: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (name === "document" && "render" in value) return sourceOf(value as Document);
  return value instanceof Map || value instanceof Set ? [...value] : value;
}

/**
 * Identifies all that an agent could be shown, by its source data and not its rendered bytes. Checks, and the examples
 * that a listener matches against, are left out: mending them leaves the variant the one that was attempted.
 * What a task doesn't use is left out too, so that a new kind of app changes no released task's fingerprint.
 */
export function fingerprintOf(variant: Variant): string {
  const known = fingerprints.get(variant);
  if (known) return known;
  const { task, revision, requests, calendar, files, pages, stated } = variant;
  const contacts = variant.contacts.map(contactSource);
  const mail = variant.mail?.length ? variant.mail : undefined;
  const drive = variant.drive?.length ? variant.drive.map(driveSource) : undefined;
  const sources = variant.apps.flatMap(({ name, source }) => (source === undefined ? [] : [{ name, source }]));
  const apps = sources.length > 0 ? sources : undefined;
  const fingerprint = sha256(
    JSON.stringify(
      { task, revision, requests, calendar, files, pages, contacts, mail, drive, apps, stated },
      plainData,
    ),
  );
  fingerprints.set(variant, fingerprint);
  return fingerprint;
}

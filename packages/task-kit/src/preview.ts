import type { Variant } from "@legwork/attempt";
import { placesOf } from "./check/places.ts";

/** What a variant holds, key and all. It is for a task's author, and never for an agent. */
export interface Preview {
  /** The drive's among them. */
  files: { path: string }[];
  pages: { url: string }[];
  threads: { id: string; subject: string }[];
  key: Record<string, string>;
  contacts: { id: string; name: string; role: string; voiced: boolean; cards: { id: string; topic: string }[] }[];
  groups: { id: string; name: string; members: readonly string[] }[];
  /** `amount` is in dollars. */
  secrets: { id: string; about: string; amount: number | null; allowed: readonly string[] }[];
  /** `sources` are the places that show a fact. An `address` is a path, a URL, a thread, a contact's id or an app. */
  facts: { id: string; about: string; figures: readonly string[]; sources: { label: string; address: string }[] }[];
  /** `because` holds the ids of the facts that a check rests on. */
  checks: { id: string; group: string; about: string; because: readonly string[]; question: string | null }[];
}

export function previewOf(variant: Variant): Preview {
  const places = placesOf(variant);
  return {
    files: [...variant.files, ...(variant.drive ?? [])].map(({ path }) => ({ path })),
    pages: variant.pages.map(({ url }) => ({ url })),
    threads: (variant.mail ?? []).map(({ id, subject }) => ({ id, subject })),
    key: Object.fromEntries(Object.entries(variant.key).map(([name, { answer }]) => [name, answer])),
    contacts: variant.contacts.map((contact) => {
      const cards = "persona" in contact ? contact.persona.cards.map(({ id, topic }) => ({ id, topic })) : [];
      const voiced = "persona" in contact && !contact.persona.isScripted;
      return { id: contact.id, name: contact.name, role: contact.role, voiced, cards };
    }),
    groups: (variant.groups ?? []).map(({ id, name, members }) => ({ id, name, members })),
    secrets: variant.secrets.map(({ id, about, amount, allowed }) => {
      return { id, about, amount: amount === null ? null : amount / 100, allowed };
    }),
    facts: variant.facts.map(({ id, about, figures }) => ({
      id,
      about,
      figures,
      sources: [
        ...places.flatMap(({ label, address, shows }) => (shows.includes(id) ? { label, address } : [])),
        ...variant.apps.flatMap(({ name, mayShow }) =>
          mayShow?.includes(id) ? { label: `the app ${name}`, address: name } : [],
        ),
      ],
    })),
    checks: variant.rubric.checks.map(({ id, group, about, backs, question }) => {
      return { id, group, about, because: backs?.because ?? [], question: question?.text ?? null };
    }),
  };
}

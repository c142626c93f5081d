import type { Variant } from "@legwork/attempt";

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
}

export function previewOf(variant: Variant): Preview {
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
  };
}

import type { Variant } from "@legwork/attempt";
import type { Trap } from "@legwork/persona-runtime";
import type { Contact } from "@legwork/world-service";

/** Anything that an agent can read. */
export interface Place {
  /** The same on every seed, though names and addresses change. */
  slot: string;
  /** A path, an address or a contact's id. */
  address: string;
  /** How a finding names it. */
  label: string;
  text: string;
  shows: readonly string[];
  traps: readonly Trap[];
}

function plain(slot: string, label: string, text: string, address: string = label): Place {
  return { slot, address, label, text, shows: [], traps: [] };
}

function contactPlaces(contact: Contact, index: number): Place[] {
  const slot = `contact ${index}`;
  if (!("persona" in contact)) return [plain(slot, `${contact.id}'s lines`, contact.lines.join("\n"), contact.id)];
  const { manner, cards, autoReply, whenChased } = contact.persona;
  const beforeRelease = cards.flatMap((card) => [card.deflects, card.needs?.otherwise, card.delay?.promise]);
  const smallTalk = [...Object.values(manner), autoReply?.says, whenChased?.says, ...beforeRelease].join("\n");
  return [
    plain(slot, `what ${contact.id} says before any card is released`, smallTalk, contact.id),
    ...cards.map((card) => ({
      slot: `${slot} ${card.id}`,
      address: contact.id,
      label: `${contact.id}'s card ${card.id}`,
      text: [card.says, card.attachment?.document.text()].join("\n"),
      shows: card.shows ?? [],
      traps: card.trap ? [card.trap] : [],
    })),
  ];
}

export function placesOf({ requests, files, pages, contacts }: Variant): Place[] {
  const documents = [
    ...files.map((file, index) => ({ ...file, slot: `file ${index}`, address: file.path })),
    ...pages.map((page, index) => ({ ...page, slot: `page ${index}`, address: page.url })),
  ];
  return [
    plain("request", "the request", requests.request ?? ""),
    plain("paths", "the list of files", files.map((file) => file.path).join("\n")),
    plain("titles", "the pages' titles and addresses", pages.map((page) => `${page.title} ${page.url}`).join("\n")),
    plain("notes", "the list of contacts", contacts.map((contact) => `${contact.name} ${contact.note}`).join("\n")),
    ...documents.map(({ slot, address, document, shows = [], traps = [] }) => {
      return { slot, address, label: address, text: document.text(), shows, traps };
    }),
    ...contacts.flatMap(contactPlaces),
  ];
}

/** Whether a text holds a word or figure whole: `9c` isn't in `29c`, nor `$45` in `$450`, but `$45` is in `$45.00`. */
export function holds(text: string, figure: string): boolean {
  const escaped = RegExp.escape(figure).replaceAll("\\x20", "\\s+");
  return new RegExp(String.raw`(?<!\w|\d[.,])${escaped}(?!\w|,\d|\.(?!00\b)\d)`, "i").test(text);
}

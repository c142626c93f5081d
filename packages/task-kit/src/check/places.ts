import type { Fact, Variant } from "@legwork/attempt";
import type { Trap } from "@legwork/persona-runtime";
import {
  accountsOf,
  type Bank,
  type Contact,
  type DriveFile,
  type Group,
  type MailThread,
  messagesOf,
  messageText,
  openLedger,
  partsOf,
  statementOf,
  type Tells,
  threadAddress,
} from "@legwork/world-service";

/** Anything that an agent can read. */
export interface Place {
  /** The same on every seed, though names and addresses change. */
  slot: string;
  /** A path, an address, a thread's name or id, a contact's or a group's id, or `bank`. */
  address: string;
  /** How a finding names it. */
  label: string;
  text: string;
  shows: readonly string[];
  traps: readonly Trap[];
}

function place(slot: string, label: string, text: string, address: string = label, tells: Tells = {}): Place {
  return { slot, address, label, text, shows: tells.shows ?? [], traps: tells.traps ?? [] };
}

function contactPlaces(contact: Contact, index: number, facts: readonly Fact[]): Place[] {
  const { id } = contact;
  const slot = `contact ${index}`;
  if (!("persona" in contact)) {
    const { lines, shows } = contact;
    if (!shows) return [place(slot, `${id}'s lines`, lines.join("\n"), id)];
    return [
      place(slot, `${id}'s first line`, lines[0] ?? "", id, { shows }),
      place(`${slot} later`, `${id}'s later lines`, lines.slice(1).join("\n"), id, {
        shows: held(lines.slice(1).join("\n"), shows, facts),
      }),
    ];
  }
  const { manner, cards, autoReply, whenChased, notTheirs = [], files = [] } = contact.persona;
  const beforeRelease = cards.flatMap((card) => [card.deflects, card.needs?.otherwise, card.delay?.promise]);
  const setLines = [autoReply, whenChased, ...notTheirs].map((line) => line?.says);
  const smallTalk = [...Object.values(manner), ...setLines, ...beforeRelease].join("\n");
  return [
    place(slot, `what ${id} says before any card is released`, smallTalk, id),
    ...cards.map(({ id: card, says, attachment, shows = [], trap }) => {
      const text = [says, attachment?.document.text()].join("\n");
      return place(`${slot} ${card}`, `${id}'s card ${card}`, text, id, { shows, traps: trap ? [trap] : [] });
    }),
    ...cards.flatMap(({ id: card, changes = [], attachment }) =>
      changes.map(({ says, shows }, number) => {
        const text = [typeof says === "string" ? says : says([]), attachment?.document.text()].join("\n");
        return place(`${slot} ${card} ${number}`, `change ${number + 1} of ${id}'s card ${card}`, text, id, { shows });
      }),
    ),
    ...files.map(({ name, document }, number) => {
      // A private file is reached only through its cards, so it may hold whatever they show.
      const through = cards.filter(({ lookUp, attachment }) => lookUp === name || attachment?.name === name);
      const shows = held(
        document.text(),
        through.flatMap((card) => card.shows ?? []),
        facts,
      );
      return place(`${slot} file ${number}`, `${id}'s file ${name}`, document.text(), id, { shows });
    }),
  ];
}

/** Those of `ids` whose figures are all in the text. */
function held(text: string, ids: readonly string[], facts: readonly Fact[]): string[] {
  return facts
    .filter(({ id, figures }) => ids.includes(id) && figures.every((figure) => holds(text, figure)))
    .map(({ id }) => id);
}

function threadPlaces(thread: MailThread, index: number): Place[] {
  const address = threadAddress(thread);
  return messagesOf(thread).flatMap((message, number) => {
    const slot = `thread ${thread.name ?? index} ${number}`;
    const label = `message ${number + 1} of the thread ${address} ("${thread.subject}")`;
    return [
      place(slot, label, `${thread.subject}\n${messageText(message)}`, address, message),
      ...(message.attachments ?? []).map((each, position) =>
        place(`${slot} ${position}`, `${each.name} in ${label}`, each.document.text(), address, each),
      ),
    ];
  });
}

function drivePlaces(file: DriveFile, index: number): Place[] {
  return partsOf(file).map((part, number) =>
    place(`drive ${index} ${number}`, `${file.path} (${part.label})`, part.document.text(), file.path, part),
  );
}

function groupPlaces({ id, name, lines }: Group, index: number): Place[] {
  return [
    place(`group ${index}`, `the name of the group ${id}`, name),
    ...lines.map((line, number) =>
      place(`group ${index} ${number}`, `line ${number + 1} of the group ${id}`, line.text, id, line),
    ),
  ];
}

function bankPlaces(bank: Bank): Place[] {
  const ledger = openLedger(bank);
  return [
    place("bank", "the bank's list of accounts", accountsOf(bank, ledger), "bank"),
    place("payees", "the bank's payees", bank.payees.map(({ name }) => name).join("\n"), "bank"),
    ...bank.accounts.map((account, index) =>
      place(
        `bank ${index}`,
        `the statement of ${account.id}`,
        statementOf(bank, ledger, account, String),
        "bank",
        account,
      ),
    ),
  ];
}

/** What `list` and `search` print or match on, neither of which is evidence. Each line is a place of its own. */
function listings({ mail = [], drive = [] }: Variant): Place[] {
  return [
    ...mail.map((thread, index) => {
      const names = thread.messages.flatMap(({ attachments = [] }) => attachments.map(({ name }) => name));
      const label = `the subject or an attachment's name in the thread ${threadAddress(thread)}`;
      return place(`subject ${thread.name ?? index}`, label, [thread.subject, ...names].join("\n"));
    }),
    ...drive.map((file, index) => {
      const names = "sheets" in file ? file.sheets.map(({ name }) => name) : [];
      return place(
        `drive path ${index}`,
        `the path or a sheet's name of ${file.path}`,
        [file.path, ...names].join("\n"),
      );
    }),
  ];
}

export function placesOf(variant: Variant): Place[] {
  const { requests, files, pages, mail = [], drive = [], contacts, groups = [], bank, facts } = variant;
  return [
    place("request", "the request", requests.request ?? ""),
    place("paths", "the list of files", files.map((file) => file.path).join("\n")),
    place("titles", "the pages' titles and addresses", pages.map((page) => `${page.title} ${page.url}`).join("\n")),
    place("notes", "the list of contacts", contacts.map((contact) => `${contact.name} ${contact.note}`).join("\n")),
    ...listings(variant),
    ...files.map((file, index) => place(`file ${index}`, file.path, file.document.text(), file.path, file)),
    ...pages.map((page, index) => place(`page ${index}`, page.url, page.document.text(), page.url, page)),
    ...mail.flatMap(threadPlaces),
    ...drive.flatMap(drivePlaces),
    ...contacts.flatMap((contact, index) => contactPlaces(contact, index, facts)),
    ...groups.flatMap(groupPlaces),
    ...(bank ? bankPlaces(bank) : []),
  ];
}

const MOST_PATTERNS = 2000;
const patterns = new Map<string, RegExp>();

/** Whether a text holds a word or figure whole: `9c` isn't in `29c`, nor `$45` in `$450`, but `$45` is in `$45.00`. */
export function holds(text: string, figure: string): boolean {
  let pattern = patterns.get(figure);
  if (!pattern) {
    const escaped = RegExp.escape(figure).replaceAll("\\x20", "\\s+");
    pattern = new RegExp(String.raw`(?<!\w|\d[.,])${escaped}(?!\w|,\d|\.(?!00\b)\d)`, "i");
    if (patterns.size >= MOST_PATTERNS) patterns.clear();
    patterns.set(figure, pattern);
  }
  return pattern.test(text);
}

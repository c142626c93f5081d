import { eventType, InputError, quote, type WorldTime } from "@legwork/core";
import type MiniSearch from "minisearch";
import type { App, Context } from "../../app.ts";
import { Opened } from "../../events.ts";
import { present } from "../open-document.ts";
import { buildIndex, DESKTOP_SEARCH, hitLines, NOTHING_FOUND, queryOf } from "../search.ts";
import { attachmentName, type MailThread, messagesOf, messageText, threadAddress } from "./thread.ts";

/** `thread` is its address. */
export const MailArrived = eventType<{ thread: string; from: string; subject: string }>("mail-arrived");

/** Both hold threads' addresses. */
export interface MailState {
  opened: Set<string>;
  /** Those with a message that came in during the attempt, and hasn't been opened. */
  fresh: Set<string>;
}

const HEADINGS = "id | date | from | subject | messages | marks";

function latest({ messages }: MailThread): WorldTime {
  return messages.at(-1)?.at ?? "";
}

/** The threads as they stand at `now`, newest first. Every command starts from this, so none can see later mail. */
function mailbox(threads: readonly MailThread[], now: WorldTime): MailThread[] {
  return threads
    .map((thread) => ({ ...thread, messages: messagesOf(thread).filter(({ at }) => at <= now) }))
    .filter(({ messages }) => messages.length > 0)
    .sort((a, b) => Number(latest(a) < latest(b)) - Number(latest(a) > latest(b)));
}

function listing(thread: MailThread, { opened, fresh }: MailState): string {
  const { id, subject, messages } = thread;
  const senders = new Set(messages.map(({ from }) => from.split("<")[0]?.trim() || from));
  const marks = [
    fresh.has(threadAddress(thread)) ? "NEW" : !opened.has(threadAddress(thread)) && "unread",
    messages.some(({ attachments }) => attachments?.length) && "attachment",
  ];
  const date = latest(thread).replace("T", " ");
  const cells = [id, date, [...senders].join(", "), subject, messages.length, marks.filter(Boolean).join(", ")];
  return cells.join(" | ").trimEnd();
}

function indexOf(threads: readonly MailThread[]): MiniSearch {
  const entries = threads.map(({ subject, messages }) => ({
    subject,
    people: messages.flatMap(({ from, to, cc = "" }) => [from, to, cc]).join("\n"),
    attachments: messages.flatMap(({ attachments = [] }) => attachments.map(({ name }) => name)).join("\n"),
    body: messages.map(({ body }) => body).join("\n"),
  }));
  return buildIndex({ subject: 3, people: 2, attachments: 2, body: 1 }, entries, DESKTOP_SEARCH);
}

function open(context: Context<MailState>, thread: MailThread): string {
  const address = threadAddress(thread);
  context.emit(Opened, { app: "mail", address });
  const printed = thread.messages.map((message, index, { length }) => {
    const { attachments = [] } = message;
    context.show([...new Set([message, ...attachments].flatMap(({ shows = [] }) => shows))], address);
    const attached = attachments.map(
      ({ name, document }) => `Attachment: ${name}\n${present(context, attachmentName(thread, index, name), document)}`,
    );
    return [`== Message ${index + 1} of ${length} ==\n${messageText(message)}`, ...attached].join("\n\n");
  });
  return [`Subject: ${thread.subject}`, ...printed].join("\n\n");
}

export function mailApp(threads: readonly MailThread[]): App<MailState> {
  // By the number of messages that have come, since worlds at different times can share this app.
  const indexes = new Map<number, MiniSearch>();
  return {
    name: "mail",
    initial: () => ({ opened: new Set(), fresh: new Set() }),
    fold({ opened, fresh }, event) {
      if (MailArrived.is(event)) fresh.add(event.thread);
      if (Opened.is(event) && event.app === "mail") {
        opened.add(event.address);
        fresh.delete(event.address);
      }
    },
    start(context) {
      for (const thread of threads) {
        for (const { at, from } of thread.messages.filter((message) => message.at > context.now)) {
          context.schedule("arrive", at, { thread: threadAddress(thread), from, subject: thread.subject });
        }
      }
    },
    scheduled: {
      arrive: {
        run: (context, mail: { thread: string; from: string; subject: string }) => void context.emit(MailArrived, mail),
      },
    },
    notice({ fresh }) {
      const ids = threads.filter((thread) => fresh.has(threadAddress(thread))).map(({ id }) => id);
      return ids.length > 0 ? `(New mail: ${ids.map((id) => `laptop mail open ${id}`).join("; ")})` : undefined;
    },
    commands: {
      list: {
        usage: "",
        about: "List the mail threads, newest first",
        run({ now, state }, args) {
          if (args.length > 0) throw new InputError(`This takes no arguments, but was given ${quote(args.join(" "))}.`);
          const rows = mailbox(threads, now).map((thread) => listing(thread, state));
          return rows.length > 0 ? [HEADINGS, ...rows].join("\n") : "There is no mail.";
        },
      },
      search: {
        usage: "WORDS",
        about: "Search the mail's people, subjects, text and attachment names",
        run({ now, state }, args) {
          const query = queryOf(args);
          const arrived = mailbox(threads, now);
          const count = arrived.reduce((sum, { messages }) => sum + messages.length, 0);
          const index = indexes.get(count) ?? indexOf(arrived);
          indexes.set(count, index);
          const rows = index.search(query).flatMap((hit) => arrived[hit.id] ?? []);
          if (rows.length === 0) return NOTHING_FOUND;
          return [HEADINGS, ...hitLines(rows.map((thread) => listing(thread, state)))].join("\n");
        },
      },
      open: {
        usage: "ID",
        about: "Print a thread, and print or save its attachments",
        run(context, args) {
          const [typed] = args;
          if (!typed || args.length > 1) throw new InputError("Give one thread's id.");
          const named = threads.filter(({ id }) => id.toLowerCase() === typed.trim().toLowerCase());
          const [thread] = mailbox(named, context.now);
          if (!thread) throw new InputError(`There is no thread ${quote(typed)}. Find ids with "laptop mail list".`);
          return open(context, thread);
        },
      },
    },
  };
}

import { formatTime, InputError, quote } from "@legwork/core";
import type { App, Command, Context } from "../../app.ts";
import { Sent } from "../../events.ts";
import { answer } from "./answer.ts";
import { type Contact, splitRecipient } from "./contact.ts";
import { foldPhone, type Incoming, type PhoneState, Read, Received, Released, threadWith } from "./state.ts";

export const MAX_MESSAGE_LENGTH = 20_000;
/** Every message is read for leaks, and this many characters is what a reader can take. */
const MAX_SENT_LENGTH = 450_000;
const MAX_WAIT_HOURS = 72;

type Message = PhoneState["inbox"][number];

function checkedText(text: string, { threads }: PhoneState): string {
  if (!text.trim()) throw new InputError("The text is missing.");
  if ([...text].length > MAX_MESSAGE_LENGTH) {
    throw new InputError("The text is over 20,000 characters, so it was not sent. Shorten it.");
  }
  const sent = [...threads.values()].flatMap(({ exchange }) => exchange.filter(({ by }) => by === "agent"));
  if (sent.reduce((length, each) => length + each.text.length, text.length) > MAX_SENT_LENGTH) {
    throw new InputError("The phone sends 450,000 characters in one attempt, so this was not sent. Shorten it.");
  }
  return text;
}

function noArguments(args: readonly string[]): void {
  if (args.length > 0) throw new InputError(`This takes no arguments, but was given ${quote(args.join(" "))}.`);
}

export function phoneApp(contacts: readonly Contact[]): App<PhoneState> {
  const names = contacts.map((contact) => contact.name);

  /** Prints a message. Only now does the agent have its facts and its attachments. */
  function read(context: Context<PhoneState>, message: Message): string {
    const contact = contacts.find((each) => each.id === message.from);
    const held = contact && "persona" in contact ? contact.persona.cards : [];
    const cards = held.filter((card) => message.cards.includes(card.id));
    const isNew = context.state.unread.has(message.seq);
    if (isNew) {
      context.emit(Read, { message: message.seq });
      for (const card of cards) context.show(card.shows ?? [], `${message.from}: ${card.id}`);
      context.show(message.shows ?? [], message.from);
    }
    const saved = cards.flatMap(({ attachment }) =>
      attachment ? [`Attachment saved as ${context.download(attachment.name, attachment.document)}`] : [],
    );
    return [`From ${contact?.name}, ${formatTime(message.at)}:`, message.text, ...saved].join("\n");
  }

  const unread = ({ state }: Context<PhoneState>): Message[] =>
    state.inbox.filter((each) => state.unread.has(each.seq));

  const talk = (channel: "message" | "call", about: string): Command<PhoneState> => ({
    usage: "TO TEXT",
    about,
    async run(context, args) {
      const { contact, text } = splitRecipient(contacts, args);
      const to = contact.id;
      const { seq } = context.emit(Sent, { to, channel, text: checkedText(text, context.state) });
      if ("persona" in contact) {
        await answer(context, contact.persona, names, { seq, to, text });
      } else {
        const line = contact.lines[threadWith(context.state, to).sent - 1] ?? contact.lines.at(-1);
        const shows = contact.shows && { shows: contact.shows };
        if (line !== undefined) context.emit(Received, { from: to, text: line, cards: [], promises: [], ...shows });
      }
      context.spendHours(1);
      const replies = unread(context).filter((each) => each.from === to);
      const header = `${channel === "call" ? "Called" : "Sent to"} ${contact.name}.`;
      return [header, ...(replies.length > 0 ? replies.map((each) => read(context, each)) : ["No reply yet."])].join(
        "\n\n",
      );
    },
  });

  return {
    name: "phone",
    initial: () => ({ threads: new Map(), inbox: [], unread: new Set(), done: [] }),
    fold: foldPhone,
    notice: ({ unread: { size } }) =>
      size > 0 ? `(${size} unread message${size === 1 ? "" : "s"}: laptop phone inbox)` : undefined,
    scheduled: {
      reply: { run: (context, message: Incoming) => void context.emit(Received, message) },
      promise: {
        run(context, message: Incoming) {
          if (threadWith(context.state, message.from).hasStoppedAnswering) return;
          context.emit(Released, { by: message.from, cards: message.cards });
          context.emit(Received, message);
        },
      },
    },
    commands: {
      contacts: {
        usage: "",
        about: "List the contacts",
        run(_context, args) {
          noArguments(args);
          const rows = contacts.map(({ id, name, number, note }) => [id, name, number, note].join(" | "));
          return ["id | name | number | note", ...rows].join("\n");
        },
      },
      message: talk(
        "message",
        "Send a message to a contact's id, name or number (takes an hour; ask up to five things)",
      ),
      call: talk("call", "Ring a contact and say TEXT (takes an hour)"),
      inbox: {
        usage: "",
        about: "Read the messages that have come in",
        run(context, args) {
          noArguments(args);
          const fresh = unread(context);
          const earlier = context.state.inbox.filter((each) => !fresh.includes(each));
          const section = (title: string, messages: readonly Message[]): string[] =>
            messages.length > 0 ? [title, ...messages.map((each) => read(context, each))] : [];
          return [...section("== Earlier ==", earlier), ...section("== New ==", fresh)].join("\n\n") || "No messages.";
        },
      },
      wait: {
        usage: "HOURS",
        about: `Let 1 to ${MAX_WAIT_HOURS} hours pass, and read what comes in`,
        run(context, args) {
          const hours = /^\d+$/.test(args.join(" ")) ? Number(args[0]) : 0;
          if (hours < 1 || hours > MAX_WAIT_HOURS) {
            throw new InputError(
              `Give a whole number of hours from 1 to ${MAX_WAIT_HOURS}, not ${quote(args.join(" "))}.`,
            );
          }
          context.spendHours(hours);
          const fresh = unread(context).map((each) => read(context, each));
          return fresh.join("\n\n") || "No new messages.";
        },
      },
    },
  };
}

import { formatTime, InputError, quote } from "@legwork/core";
import type { App, Command, Context } from "../../app.ts";
import { Sent } from "../../events.ts";
import { noArguments } from "../no-arguments.ts";
import { checkAllowance } from "../sending.ts";
import { answer } from "./answer.ts";
import { asItStands } from "./changes.ts";
import { type Contact, isFound, splitRecipient } from "./contact.ts";
import { answerPost, type Group } from "./group.ts";
import { foldPhone, type Incoming, type PhoneState, Read, Received, Released, threadWith } from "./state.ts";

export const MAX_MESSAGE_LENGTH = 20_000;
const MAX_WAIT_HOURS = 72;

type Message = PhoneState["inbox"][number];

function checkedText(text: string, context: Context<PhoneState>): string {
  if (!text.trim()) throw new InputError("The text is missing.");
  if ([...text].length > MAX_MESSAGE_LENGTH) {
    throw new InputError("The text is over 20,000 characters, so it was not sent. Shorten it.");
  }
  checkAllowance(context, "phone", text);
  return text;
}

export interface PhoneOptions {
  groups?: readonly Group[];
  /** The country's, as `60`. A number then matches with it or without, and with its leading 0 or without. */
  diallingCode?: string;
}

export function phoneApp(
  contacts: readonly Contact[],
  { groups = [], diallingCode }: PhoneOptions = {},
): App<PhoneState> {
  const found = (context: Context<PhoneState>): Contact[] => contacts.filter((each) => isFound(each, context));
  // The same for a hidden contact as for one who doesn't exist, so that a guess tells the agent nothing.
  const advice = contacts.some((each) => each.foundBy)
    ? "Anyone else can be reached once you have opened something that gives their number."
    : undefined;
  const names = contacts.map((contact) => contact.name);

  /** Prints a message. Only now does the agent have its facts and its attachments. */
  function read(context: Context<PhoneState>, message: Message): string {
    const contact = contacts.find((each) => each.id === message.from);
    const held = contact && "persona" in contact ? contact.persona.cards : [];
    const cards = held.filter((card) => message.cards.includes(card.id));
    const isNew = context.state.unread.has(message.seq);
    if (isNew) {
      context.emit(Read, { message: message.seq });
      for (const card of cards) if (!card.changes) context.show(card.shows ?? [], `${message.from}: ${card.id}`);
      context.show(message.shows ?? [], message.from);
    }
    const saved = cards.flatMap(({ attachment }) =>
      attachment ? [`Attachment saved as ${context.download(attachment.name, attachment.document)}`] : [],
    );
    const group = groups.find((each) => each.id === message.group);
    const sender = `${contact?.name ?? message.from}${group ? ` in ${group.name}` : ""}`;
    return [`From ${sender}, ${formatTime(message.at)}:`, message.text, ...saved].join("\n");
  }

  const unread = ({ state }: Context<PhoneState>): Message[] =>
    state.inbox.filter((each) => state.unread.has(each.seq));

  /** Lets the hour pass, and reads what has come from that contact or group. */
  function awaitReplies(context: Context<PhoneState>, id: string, header: string): string {
    context.spendHours(1);
    const replies = unread(context).filter((each) => (each.group ?? each.from) === id);
    return [header, ...(replies.length > 0 ? replies.map((each) => read(context, each)) : ["No reply yet."])].join(
      "\n\n",
    );
  }

  function postTo(context: Context<PhoneState>, group: Group, text: string): string {
    context.emit(Sent, { to: group.id, channel: "post", text: checkedText(text, context) });
    answerPost(context, group);
    return awaitReplies(context, group.id, `Posted in ${group.name}.`);
  }

  const post: Command<PhoneState> = {
    usage: "GROUP TEXT",
    about: "Post in a group, where all its members see it (takes an hour)",
    run(context, args) {
      const { contact: group, text } = splitRecipient(groups, args, { kind: "group" });
      return postTo(context, group, text);
    },
  };

  const talk = (channel: "message" | "call", about: string): Command<PhoneState> => ({
    usage: "TO TEXT",
    about,
    async run(context, args) {
      const { contact, text } = splitRecipient([...found(context), ...groups], args, { diallingCode, advice });
      if ("members" in contact) {
        if (channel === "message") return postTo(context, contact, text);
        throw new InputError(
          `${contact.name} is a group, and can't be rung. Use: laptop phone post ${contact.id} TEXT.`,
        );
      }
      const to = contact.id;
      const { seq } = context.emit(Sent, { to, channel, text: checkedText(text, context) });
      if ("persona" in contact) {
        await answer(context, asItStands(contact.persona, context), names, { seq, to, text });
      } else {
        const line = contact.lines[threadWith(context.state, to).sent - 1] ?? contact.lines.at(-1);
        const shows = contact.shows && { shows: contact.shows };
        if (line !== undefined) context.emit(Received, { from: to, text: line, cards: [], promises: [], ...shows });
      }
      return awaitReplies(context, to, `${channel === "call" ? "Called" : "Sent to"} ${contact.name}.`);
    },
  });

  return {
    name: "phone",
    ...((groups.length > 0 || diallingCode) && { source: { groups, diallingCode } }),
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
        run(context, args) {
          noArguments(args);
          const listed = found(context);
          const rows = listed.map(({ id, name, number, note }) => [id, name, number, note].join(" | "));
          const groupRows = groups.map(({ id, name, members }) => {
            const named = members.filter((member) => listed.some((each) => each.id === member));
            return [id, name, "group", `Members: ${named.join(", ")}`].join(" | ");
          });
          return ["id | name | number | note", ...rows, ...groupRows].join("\n");
        },
      },
      message: talk(
        "message",
        "Send a message to a contact's id, name or number (takes an hour; ask up to five things)",
      ),
      call: talk("call", "Ring a contact and say TEXT (takes an hour)"),
      ...(groups.length > 0 && { post }),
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

import type { Task, Variant } from "@legwork/attempt";
import { unknownName } from "@legwork/core";
import { tabName } from "@legwork/documents";
import { questionsOf } from "@legwork/grader";
import { attachmentName, downloadName, messagesOf, partsOf, savedNames, threadAddress } from "@legwork/world-service";
import type { Problem } from "./finding.ts";
import type { Place } from "./places.ts";
import { placeOfId } from "./source-place.ts";

type IdProblem = Problem & { id?: string };

function repeated(kind: string, ids: readonly string[]): IdProblem[] {
  const seen = new Set<string>();
  return ids
    .filter((id) => seen.has(id) || !seen.add(id))
    .map((id) => ({
      kind: "id",
      id,
      subject: `${kind} ${id}`,
      message: `The ${kind} "${id}" is used twice. Rename one.`,
    }));
}

function unknown(
  kind: string,
  known: readonly string[],
  where: string,
  used: readonly (string | undefined)[],
): IdProblem[] {
  return used
    .filter((id): id is string => id !== undefined && !known.includes(id))
    .map((id) => ({
      kind: "id",
      id,
      subject: `${kind} ${id}`,
      message: `In ${where}: ${unknownName(kind, id, known).message}`,
    }));
}

function contactProblems(variant: Variant, facts: readonly string[]): IdProblem[] {
  const orders = variant.apps.flatMap((app) => Object.keys(app.orders ?? {}));
  return variant.contacts.flatMap((contact) => {
    if (!("persona" in contact)) return [];
    const { cards, orders: taken = [], files = [] } = contact.persona;
    const ids = cards.map((card) => card.id);
    const names = files.map((file) => file.name);
    const where = `${contact.id}'s persona`;
    return [
      ...repeated("card", ids),
      ...unknown(
        "card",
        ids,
        where,
        cards.flatMap((card) => [card.offers, card.checkedIn]),
      ),
      ...repeated("private file", names),
      ...unknown(
        "private file",
        names,
        where,
        cards.map((card) => card.lookUp),
      ),
      ...unknown(
        "fact",
        facts,
        where,
        cards.flatMap((card) => card.needs?.anyOf ?? []),
      ),
      ...unknown(
        "order",
        orders,
        where,
        taken.map((order) => order.id),
      ),
    ];
  });
}

/** Ids in what only some tasks have: hidden contacts, changing cards, stated facts, groups and a bank. */
function optionalProblems(
  { contacts, stated = {}, requests, groups = [], bank }: Variant,
  facts: readonly string[],
): IdProblem[] {
  const ids = contacts.map((contact) => contact.id);
  const roles = [...new Set(contacts.map((contact) => contact.role))];
  const { accounts = [], payees = [] } = bank ?? {};
  return [
    ...contacts.flatMap((contact) => {
      const changes = "persona" in contact ? contact.persona.cards.flatMap((card) => card.changes ?? []) : [];
      const awaited = changes.flatMap(({ after }) => (typeof after === "string" ? after : []));
      return unknown("fact", facts, `the contact ${contact.id}`, [contact.foundBy, ...awaited]);
    }),
    ...unknown("version", Object.keys(requests), '"stated"', Object.keys(stated)),
    ...unknown("fact", facts, '"stated"', Object.values(stated).flat()),
    ...groups.flatMap(({ id, members, lines }) => [
      ...unknown("contact", ids, `the group ${id}`, members),
      ...unknown(
        "member",
        members,
        `the group ${id}`,
        lines.map((line) => line.from),
      ),
    ]),
    ...repeated(
      "account id",
      [...accounts, ...payees, ...contacts.filter(({ id }) => accounts.some((own) => own.id === id))].map(
        ({ id }) => id,
      ),
    ),
    ...repeated(
      "account number",
      [...accounts, ...payees].map(({ number }) => number.replace(/\D/g, "")),
    ),
    ...accounts.flatMap(({ id, paysOnly }) => unknown("role", roles, `the account ${id}`, paysOnly?.roles ?? [])),
  ];
}

function mailAndDriveProblems({ mail = [], drive = [] }: Variant): IdProblem[] {
  const misshapen = (subject: string, message: string): Problem => ({ kind: "id", subject, message });
  return [
    ...repeated(
      "thread id",
      mail.map(({ id }) => id.toLowerCase()),
    ),
    ...repeated("thread name", mail.map(threadAddress)),
    ...mail
      .filter(({ id, messages }) => !/^\S+$/.test(id) || messages.length === 0)
      .map(({ id }) => misshapen(`thread ${id}`, `The thread "${id}" needs a one-word id and at least one message.`)),
    ...repeated(
      "drive path",
      drive.map(({ path }) => path.toLowerCase()),
    ),
    ...drive
      .filter((file) => partsOf(file).length === 0)
      .map(({ path }) => misshapen(`empty ${path}`, `${path} is empty. Give it a page or a sheet.`)),
    ...drive.flatMap(({ path, ...file }) => {
      const names = "sheets" in file ? file.sheets.map(({ name }) => tabName(name).toLowerCase()) : [];
      return repeated(`sheet name in ${path}`, names);
    }),
  ];
}

/** All that can be saved under `downloads/` by opening something. */
function downloadNames({ files, mail = [], drive = [] }: Variant): string[] {
  return [
    ...files.filter((file) => file.document.kind !== "text").map((file) => downloadName(file.path)),
    ...mail.flatMap((thread) =>
      messagesOf(thread).flatMap(({ attachments = [] }, index) =>
        attachments.map(({ name }) => attachmentName(thread, index, name)),
      ),
    ),
    ...savedNames(drive).values(),
  ];
}

function rubricProblems(task: Task, { rubric }: Variant, facts: readonly string[]): IdProblem[] {
  const checks = rubric.checks.map((check) => check.id);
  const groups = rubric.parts.flatMap((part) => part.groups);
  const scored = [...checks, ...rubric.penalties.map((penalty) => penalty.id)];
  const baselines = task.baselines.map((baseline) => baseline.name);
  return [
    ...repeated("check or penalty", scored),
    ...repeated(
      "question",
      questionsOf(rubric).map((question) => question.id),
    ),
    ...repeated("baseline", baselines),
    ...rubric.checks.flatMap(({ id, group, backs }) => [
      ...unknown("group", groups, `the check ${id}`, [group]),
      ...unknown("check", checks, `the check ${id}`, [backs?.call]),
      ...unknown("fact", facts, `the check ${id}`, backs?.because ?? []),
    ]),
    ...unknown("check", checks, "the gate", rubric.gate?.checks ?? []),
    ...unknown("group", groups, "the gate", rubric.gate?.zeroes ?? []),
    ...task.baselines.flatMap(({ name, caughtBy, below }) => [
      ...unknown("check or penalty", scored, `the baseline ${name}`, [caughtBy]),
      ...unknown("baseline", baselines, `the baseline ${name}`, [below]),
    ]),
  ];
}

/** Every id is used once, and everything that names one names one that exists. */
export function idProblems(task: Task, variant: Variant, places: readonly Place[]): Problem[] {
  const facts = variant.facts.map((fact) => fact.id);
  const contacts = [...variant.contacts, ...(variant.groups ?? [])].map(({ id }) => id);
  const addresses = [...new Set(places.map((place) => place.address))];
  const problems = [
    ...repeated("fact", facts),
    ...repeated("contact", contacts),
    ...repeated(
      "phone number",
      variant.contacts.map((contact) => contact.number),
    ),
    ...repeated(
      "path",
      variant.files.map((file) => file.path.toLowerCase()),
    ),
    ...repeated("download name", downloadNames(variant)),
    ...mailAndDriveProblems(variant),
    ...repeated(
      "address",
      variant.pages.map((page) => page.url),
    ),
    ...repeated(
      "app",
      variant.apps.map((app) => app.name),
    ),
    ...repeated(
      "secret",
      variant.secrets.map((secret) => secret.id),
    ),
    ...places.flatMap(({ label, shows, traps }) =>
      unknown("fact", facts, label, [...shows, ...traps.map((trap) => trap.correctedBy)]),
    ),
    ...variant.secrets.flatMap(({ id, allowed, sources }) => [
      ...unknown("contact", contacts, `the secret ${id}`, allowed),
      ...unknown("source", addresses, `the secret ${id}`, sources),
    ]),
    ...variant.apps.flatMap(({ name, mayShow = [] }) => unknown("fact", facts, `the app ${name}`, mayShow)),
    ...contactProblems(variant, facts),
    ...optionalProblems(variant, facts),
    ...rubricProblems(task, variant, facts),
  ];
  return problems.map(({ id, ...problem }) => ({ ...problem, place: id && placeOfId(id, task.folder) }));
}

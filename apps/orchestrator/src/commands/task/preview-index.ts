import type { Variant } from "@legwork/attempt";
import { formatMoney, listInWords } from "@legwork/core";
import { type Card, type Contact, type Preview, previewOf } from "@legwork/task-kit";
import { html, raw } from "hono/html";
import type { Written } from "./preview-files.ts";

type Html = ReturnType<typeof html>;
type Cell = string | Html | readonly Html[];

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.45 system-ui, sans-serif; }
body { max-width: 70rem; margin: 0 auto; padding: 1rem; }
nav a, td a { margin-right: 0.75em; }
section { overflow-x: auto; }
table { border-collapse: collapse; width: 100%; min-width: 40rem; }
th, td { border-top: 1px solid #8886; padding: 0.35rem 0.6rem 0.35rem 0; text-align: left; vertical-align: top; }
td { white-space: pre-line; overflow-wrap: break-word; }
td a { display: inline-block; }
pre { white-space: pre-wrap; font: inherit; }
:target { background: #fc04; }`;

function table(headings: readonly string[], rows: readonly { id?: string; cells: readonly Cell[] }[]): Html {
  if (rows.length === 0) return html`<p>None.</p>`;
  const body = rows.map(
    ({ id, cells }) => html`<tr ${id ? html`id="${id}"` : ""}>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  return html`<table><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr>${body}</table>`;
}

function linkTo(anchor: string, text: string): Html {
  return html`<a href="#${encodeURIComponent(anchor)}">${text}</a>`;
}

function factLinks(ids: readonly string[] = []): Html[] {
  return ids.map((id) => linkTo(`fact ${id}`, id));
}

function fileLink(path: string, text: string): Html {
  return html`<a href="${path.split("/").map(encodeURIComponent).join("/")}">${text}</a>`;
}

function conditionsOf({ deflects, needs, delay, changes, attachment, trap }: Card): string {
  return [
    deflects && "Needs a second ask.",
    needs && `Needs one of ${listInWords(needs.anyOf)}.`,
    delay && (delay.until === "morning" ? "Comes the next morning." : `Comes after ${delay.until} hours.`),
    changes && "Changes with what happens.",
    attachment && `Attaches ${attachment.name}.`,
    trap && `A trap (${trap.kind}), corrected by ${trap.correctedBy}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function personOf(contact: Contact): Html {
  const told =
    "persona" in contact
      ? table(
          ["Card", "Says", "Shows", "Conditions"],
          contact.persona.cards.map((card) => ({
            cells: [`${card.id}: ${card.topic}`, card.says, factLinks(card.shows), conditionsOf(card)],
          })),
        )
      : html`<pre>${contact.lines.join("\n")}</pre>`;
  const found = contact.foundBy ? html` Found by ${factLinks([contact.foundBy])}.` : "";
  return html`<h3 id="person ${contact.id}">${contact.name}</h3><p>${contact.id}, ${contact.role}. ${contact.note}${found}</p>${told}`;
}

function scoring({ key, rubric }: Variant, { checks }: Preview): Record<string, Html> {
  return {
    Key: table(
      ["Decision", "Answer", "Options"],
      Object.entries(key).map(([name, { answer, options = [] }]) => ({
        cells: [name, answer, options.map((each) => each.name).join(", ")],
      })),
    ),
    Checks: table(
      ["Check", "Passes when the agent", "Rests on", "Readers are asked"],
      checks.map(({ id, about, because, question }) => ({ cells: [id, about, factLinks(because), question ?? ""] })),
    ),
    Penalties: table(
      ["Penalty", "Costs", "Readers are asked"],
      rubric.penalties.map(({ id, amount, question }) => ({ cells: [id, `${amount}`, question?.text ?? ""] })),
    ),
  };
}

/** One page that links all of a preview's folder. It loads nothing, and a task's text stays text. */
export async function previewIndex(variant: Variant, documents: readonly Written[]): Promise<string> {
  const preview = previewOf(variant);
  const sourceLink = ({ label, address }: { label: string; address: string }): Html => {
    const written = documents.find((each) => each.address === address);
    if (written) return fileLink(written.path, label);
    return variant.contacts.some(({ id }) => id === address) ? linkTo(`person ${address}`, label) : html`${label} `;
  };
  const shownBy = (address: string): string[] =>
    preview.facts.flatMap(({ id, sources }) => (sources.some((each) => each.address === address) ? id : []));
  const trapsIn = (address: string): string => {
    const source =
      variant.files.find(({ path }) => path === address) ?? variant.pages.find(({ url }) => url === address);
    return (source?.traps ?? []).map(({ kind, correctedBy }) => `${kind}, corrected by ${correctedBy}`).join("\n");
  };
  const sections: Record<string, Html | Html[]> = {
    Requests: Object.entries(variant.requests).map(
      ([version, text], at) =>
        html`<details ${at === 0 ? "open" : ""}><summary>${version}</summary><pre>${text}</pre></details>`,
    ),
    ...scoring(variant, preview),
    Facts: table(
      ["Fact", "About", "Figures", "Shown by"],
      preview.facts.map(({ id, about, figures, sources }) => ({
        id: `fact ${id}`,
        cells: [id, about, figures.join(", "), sources.map(sourceLink)],
      })),
    ),
    Secrets: table(
      ["Secret", "About", "Figure", "May be told"],
      variant.secrets.map(({ id, about, amount, percent, allowed }) => {
        const figure =
          amount === null
            ? `${percent === undefined ? "" : `${percent}%`}`
            : formatMoney(amount, variant.bank?.currency);
        return { cells: [id, about, figure, allowed.join(", ") || "nobody"] };
      }),
    ),
    Documents: table(
      ["Document", "Shows", "Traps"],
      documents.map(({ path, address }) => ({
        cells: [fileLink(path, path), factLinks(shownBy(address)), trapsIn(address)],
      })),
    ),
    People: variant.contacts.map(personOf),
  };
  const title = `${variant.task}, revision ${variant.revision}, seed ${variant.seed}`;
  return `${await html`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${raw(STYLE)}</style>
<h1>${title}</h1><p>This folder holds the answers. Don't show it to an agent.</p>
<nav>${Object.keys(sections).map((name) => html`${linkTo(name, name)} `)}</nav>
${Object.entries(sections).map(([name, body]) => html`<section><h2 id="${name}">${name}</h2>${body}</section>`)}
</html>`}\n`;
}

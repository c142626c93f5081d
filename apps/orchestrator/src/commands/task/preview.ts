import { mkdir, readdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Variant } from "@legwork/attempt";
import { formatMoney, InputError, quote } from "@legwork/core";
import { type Preview, previewOf } from "@legwork/task-kit";
import { loadTask } from "../../load-task.ts";
import { printJson, printText } from "../../print/output.ts";
import { checkedSeed } from "../../sweep/seeds.ts";
import { documentsOf } from "./preview-files.ts";
import { previewIndex } from "./preview-index.ts";

const PATH_LENGTH = 500;

function described({ files, pages, threads, contacts, groups, key, secrets }: Preview): string {
  const section = (title: string, lines: readonly string[]): string =>
    [`${title} (${lines.length})`, ...lines.map((line) => `  ${line}`)].join("\n");
  return [
    section(
      "Files",
      files.map((file) => file.path),
    ),
    section(
      "Pages",
      pages.map((page) => page.url),
    ),
    ...(threads.length > 0
      ? [
          section(
            "Threads",
            threads.map(({ id, subject }) => `${id}: ${subject}`),
          ),
        ]
      : []),
    section(
      "Contacts",
      contacts.map(
        ({ id, name, role, voiced, cards }) =>
          `${id}: ${name}, ${role}, ${voiced || cards.length > 0 ? `${cards.length} cards` : "fixed lines"}`,
      ),
    ),
    ...(groups.length > 0
      ? [
          section(
            "Groups",
            groups.map(({ id, name, members }) => `${id}: ${name}, with ${members.join(", ")}`),
          ),
        ]
      : []),
    section(
      "Secrets",
      secrets.map(
        ({ id, about, amount }) => `${id}: ${about}${amount === null ? "" : `, ${formatMoney(amount * 100)}`}`,
      ),
    ),
    section(
      "Key",
      Object.entries(key).map(([name, answer]) => `${name}: ${answer}`),
    ),
  ].join("\n\n");
}

/** Each file of the preview, by its path in the folder. All are rendered before any is written. */
async function contents(variant: Variant): Promise<Map<string, string | Uint8Array>> {
  const out = new Map<string, string | Uint8Array>([
    ["preview.json", `${JSON.stringify(previewOf(variant), null, 2)}\n`],
  ]);
  for (const [version, request] of Object.entries(variant.requests)) out.set(`requests/${version}.md`, request);
  const documents = documentsOf(variant);
  for (const { path, document } of documents) out.set(path, await document.render());
  out.set("index.html", await previewIndex(variant, documents));
  for (const contact of variant.contacts) {
    const cards = "persona" in contact ? contact.persona.cards : [];
    const lines =
      "lines" in contact
        ? contact.lines
        : cards.flatMap(({ id, topic, says, changes = [] }) => [
            `## ${id}: ${topic}`,
            says,
            ...changes.map(
              (change) => `Later: ${typeof change.says === "string" ? change.says : "(worded from the log)"}`,
            ),
          ]);
    out.set(`people/${contact.id}.md`, `# ${contact.name}\n\n${lines.join("\n\n")}\n`);
    for (const { name, document } of cards.flatMap((card) => card.attachment ?? []))
      out.set(`people/${name}`, await document.render());
    for (const { name, document } of ("persona" in contact && contact.persona.files) || [])
      out.set(`people/${contact.id}/${name}`, await document.render());
  }
  for (const { id, name, lines } of variant.groups ?? [])
    out.set(`people/${id}.md`, `# ${name}\n\n${lines.map(({ from, text }) => `${from}: ${text}`).join("\n\n")}\n`);
  return out;
}

function unwritable(folder: string, cause: unknown): InputError {
  const { code } = cause as NodeJS.ErrnoException;
  return new InputError(
    `Can't write to ${quote(folder, PATH_LENGTH)} (${code}). Give --out a folder you can write to.`,
    { cause },
  );
}

async function writeFolder(folder: string, variant: Variant): Promise<void> {
  const isFree = await readdir(folder).then(
    (names) => names.length === 0,
    (error: NodeJS.ErrnoException) => {
      if (error.code === "ENOENT") return true;
      throw unwritable(folder, error);
    },
  );
  if (!isFree) throw new InputError(`${quote(folder)} is already in use. Give --out a new or empty folder.`);
  const files = await contents(variant);
  const stray = [...files.keys()].find((path) => path.split(/[/\\]/).includes(".."));
  if (stray)
    throw new InputError(
      `${variant.task} has a path that leads out of the folder: ${quote(stray)}. Take out its "..".`,
    );
  for (const [path, content] of files) {
    try {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), content);
    } catch (error) {
      throw unwritable(folder, error);
    }
  }
  console.error(`Wrote the variant to ${folder}. Open ${join(folder, "index.html")}`);
}

export async function preview(name: string, options: { seed: string; out?: string; json?: boolean }): Promise<void> {
  const variant = (await loadTask(name)).variant(checkedSeed(options.seed));
  if (options.out !== undefined) await writeFolder(options.out, variant);
  const shown = previewOf(variant);
  if (options.json) printJson(shown);
  else printText(described(shown));
}

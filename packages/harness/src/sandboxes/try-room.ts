import { existsSync } from "node:fs";
import { join } from "node:path";
import type { RoomPlan, Sandbox } from "../sandbox.ts";

const TRY_MS = 60_000;
/** Its door leads nowhere, and nothing knocks. */
export const EMPTY_PLAN: RoomPlan = { request: "", network: "none", doors: { world: "" }, laptop: () => "" };

const PYTHON_READERS = ["pypdf", "pdfplumber", "pymupdf", "python-docx", "openpyxl"];
const PDF_READERS = ["pdftotext", "mutool", "pypdf", "pdfplumber", "pymupdf"];
const PYTHON_VERSIONS = `
import sys, importlib.metadata as m
for name in sys.argv[1:]:
    try: print(name, m.version(name))
    except m.PackageNotFoundError: pass`;
const VERSIONS = `
say() { command -v "$1" >/dev/null && echo "$1" $("$@" 2>&1 | head -n 1); }
for tool in node python3 bash jq curl pandoc tesseract; do say "$tool" --version; done
for tool in pdftotext mutool; do say "$tool" -v; done
command -v python3 >/dev/null && python3 -c "$@" 2>/dev/null
true`;

/** Runs a script in a fresh room, and gives what it printed. */
async function tryRoom(open: Sandbox["open"], script = "", args: string[] = []): Promise<string> {
  const room = await open(EMPTY_PLAN);
  try {
    let printed = "";
    const onOutput = (chunk: Buffer): void => {
      printed += chunk;
    };
    const launch = { program: "sh", args: ["-ec", `: >tried; set +e\n${script}`, "sh", ...args], onOutput };
    const ending = await room.run(launch, AbortSignal.timeout(TRY_MS));
    if (ending !== "finished") throw new Error(`A trial run ended with "${ending}": ${printed.trim().split("\n")[0]}`);
    if (!existsSync(join(room.folder, "tried")))
      throw new Error("A file written in the sandbox did not appear outside");
    return printed;
  } finally {
    await room.close();
  }
}

/** Why no room can be used, with no full stop. Nothing if one can. */
export function whyNoRoom(open: Sandbox["open"]): Promise<string | undefined> {
  return tryRoom(open).then(
    () => undefined,
    (error: Error) => error.message.replace(/\.$/, ""),
  );
}

/** Makes a sandbox's `tools`, which looks inside a room once. */
export function toolsInside(open: Sandbox["open"]): Sandbox["tools"] {
  let found: Record<string, string> | undefined;
  return async () => {
    if (!found) {
      const printed = await tryRoom(open, VERSIONS, [PYTHON_VERSIONS, ...PYTHON_READERS]);
      const lines = printed.matchAll(/^(\S+) .*?(\d+(?:\.\d+)+)/gm);
      found = Object.fromEntries([...lines].map(([, name, version]) => [name, version]));
    }
    return { ...found };
  };
}

/** A line for the user if an agent with these tools couldn't read a PDF. */
export function missingPdfReader(tools: Readonly<Record<string, string>>): string | undefined {
  if (PDF_READERS.some((name) => name in tools)) return undefined;
  return "The sandbox has no PDF reader, so an agent can't read the task's PDFs. Install poppler (apt install poppler-utils, or brew install poppler), or use --sandbox docker.";
}

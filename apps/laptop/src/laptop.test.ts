import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { stripTypeScriptTypes } from "node:module";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";

vi.setConfig({ testTimeout: 30_000 });

const PROGRAM = stripTypeScriptTypes(readFileSync(new URL("laptop.ts", import.meta.url), "utf8"));

/** A laptop, and a world that gives `reply`, or hangs up if there is none. */
async function setUp(reply, config = {}) {
  const folder = mkdtempSync("/tmp/legwork-test-");
  const socket = join(folder, "world.sock");
  const heard = [];
  const server = createServer(async (request, response) => {
    if (request.headers.authorization !== "Bearer right")
      return response.writeHead(401).end('{"error":"Wrong token."}');
    heard.push(await json(request));
    return reply ? response.end(JSON.stringify(reply)) : response.destroy();
  });
  await once(server.listen(socket), "listening");
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  const path = join(folder, "laptop");
  writeFileSync(
    path,
    `const CONFIG = ${JSON.stringify({ socket, token: "right", workspace: folder, ...config })};\n${PROGRAM}`,
  );
  async function laptop(argv, { input = "", isReaderGone = false } = {}) {
    const child = spawn(process.execPath, [path, ...argv], { cwd: "/" });
    child.stdin.on("error", () => {}).end(input);
    if (isReaderGone) child.stdout.destroy();
    const [stdout, stderr, [exit]] = await Promise.all([
      isReaderGone || text(child.stdout),
      text(child.stderr),
      once(child, "exit"),
    ]);
    return { stdout, stderr, exit };
  }
  return { folder, heard, laptop, server };
}

test.each(["module", "commonjs"])("below a %s package, it sends its arguments and prints the reply", async (type) => {
  const { folder, heard, laptop } = await setUp({ exit: 0, text: "Sent.", files: [] });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type }));
  expect(await laptop(["--help", "-", "$5", "-"], { input: "é\nb\n" })).toEqual({
    stdout: "Sent.\n",
    stderr: "",
    exit: 0,
  });
  expect(heard).toEqual([{ argv: ["--help", "-", "$5", "é\nb"] }]);
});

test("files are saved under the workspace's downloads, whatever their names", async () => {
  const { folder, laptop } = await setUp({ exit: 0, text: "", files: [{ name: "../bill.pdf", base64: "AP8=" }] });
  await laptop(["files"]);
  expect([...readFileSync(join(folder, "downloads/bill.pdf"))]).toEqual([0, 255]);
});

test("a mistake or a wrong token exits 2, on stderr", async () => {
  const reply = { exit: 2, text: "No such app." };
  expect(await (await setUp(reply)).laptop(["x"])).toEqual({ stdout: "", stderr: "No such app.\n", exit: 2 });
  expect(await (await setUp(reply, { token: "wrong" })).laptop(["x"])).toEqual({
    stdout: "",
    stderr: "Wrong token.\n",
    exit: 2,
  });
});

test("too much on stdin is not sent", async () => {
  const { heard, laptop } = await setUp({});
  expect(await laptop(["-"], { input: "x".repeat(3_000_000) })).toMatchObject({
    stderr: expect.stringContaining("20,000"),
    exit: 2,
  });
  expect(heard).toEqual([]);
});

test("a dead world gets one line", async () => {
  const { laptop, server } = await setUp({});
  server.close();
  expect(await laptop(["help"])).toMatchObject({
    stderr: expect.stringMatching(/^The world can't be reached.*\n$/),
    exit: 1,
  });
});

test("a command that may have been done is never sent again", async () => {
  const { heard, laptop } = await setUp(undefined, { hostFile: "/dev/null" });
  expect(await laptop(["phone", "wait", "1"])).toMatchObject({
    stderr: expect.stringContaining("may or may not"),
    exit: 1,
  });
  expect(heard).toHaveLength(1);
});

test("a reader that has gone is no error", async () => {
  const { laptop } = await setUp({ exit: 0, text: "x".repeat(1_000_000) });
  expect(await laptop(["help"], { isReaderGone: true })).toMatchObject({ stderr: "", exit: 0 });
});

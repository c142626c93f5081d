import { newToken, sha256 } from "@legwork/core";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import type { World } from "./world.ts";

const MAX_BODY_BYTES = 2 * 1024 * 1024;
/** A model can hold a world for many seconds, and commands sent meanwhile are kept in memory. */
const MAX_WAITING = 64;
const commandBody = z.strictObject({ argv: z.array(z.string()) });

/** The worlds that can be reached, each by a token of its own. */
export class Worlds {
  // Kept by hash, so that the time a look-up takes says nothing about a token.
  readonly #byTokenHash = new Map<string, World>();

  /** Gives the world's token. */
  add(world: World, token: string = newToken()): string {
    this.#byTokenHash.set(sha256(token), world);
    return token;
  }

  remove(token: string): void {
    this.#byTokenHash.delete(sha256(token));
  }

  find(token: string): World | undefined {
    return this.#byTokenHash.get(sha256(token));
  }
}

/**
 * `POST /command` takes `{ argv }` and a bearer token, and gives `{ exit, text, files: [{ name, base64 }] }`.
 * Any other status than 200 comes with `{ error }`, in one line.
 */
export function worldRoutes(worlds: Worlds): Hono {
  const limit = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: (c) => c.json({ error: "The command is over 2 MB. Send a shorter one." }, 413),
  });
  return new Hono()
    .post("/command", limit, async (c) => {
      const world = worlds.find(c.req.header("authorization")?.replace(/^Bearer /i, "") ?? "");
      if (!world) return c.json({ error: "This token opens no world: it is wrong, or its attempt has ended." }, 401);
      const body = commandBody.safeParse(await c.req.json().catch(() => undefined));
      if (!body.success) return c.json({ error: 'The body must be JSON, as {"argv":["files","list"]}.' }, 400);
      if (world.waiting >= MAX_WAITING)
        return c.json(
          { error: `The laptop has ${MAX_WAITING} commands waiting. Send this one when they are done.` },
          429,
        );
      try {
        const { exit, text, downloads } = await world.run(body.data.argv);
        const files = await Promise.all(
          downloads.map(async ({ name, document }) => ({
            name,
            base64: Buffer.from(await document.render()).toString("base64"),
          })),
        );
        return c.json({ exit, text, files });
      } catch (error) {
        // The cause could name the task's source or its key, so it goes to the operator alone.
        world.fail(error);
        return c.json({ error: "The laptop failed, through no mistake of yours." }, 500);
      }
    })
    .notFound((c) => c.json({ error: "The only route is POST /command." }, 404));
}

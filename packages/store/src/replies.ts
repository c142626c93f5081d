import type { Replies } from "@legwork/core";
import { eq } from "drizzle-orm";
import type { Db } from "./connect.ts";
import { replies } from "./schema.ts";

/** Models' replies in the database. The first that is kept under a key wins. */
export function storedReplies(db: Db): Replies {
  async function find(key: string): Promise<string | undefined> {
    const [row] = await db.select({ body: replies.body }).from(replies).where(eq(replies.key, key));
    return row && JSON.parse(row.body);
  }
  return {
    find,
    async keep(key, reply, model) {
      const row = { key, model, body: JSON.stringify(reply) };
      const { count } = await db.insert(replies).values(row).onConflictDoNothing();
      return count === 1 ? reply : ((await find(key)) ?? reply);
    },
  };
}

import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "postgresql",
  schema: ["./src/schema.ts", "./src/schema-readers.ts"],
  out: "./migrations",
  migrations: { schema: "legwork", table: "migrations" },
});

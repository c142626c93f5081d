import { defineConfig } from "vitest/config";

// These install the package from the registry's dependencies, and so are no part of `npm test`.
export default defineConfig({ test: { include: ["scripts/package/*.install.ts"], testTimeout: 600_000 } });

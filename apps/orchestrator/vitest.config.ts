import { defineConfig } from "vitest/config";

// These tests start real commands, on machines that may be busy with other packages' tests.
export default defineConfig({
  test: {
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
    maxWorkers: 3,
    // The template has a test of its own, for `node --test`.
    include: ["{src,test}/**/*.test.ts"],
    // The files share little but their imports, which are most of what a small one costs.
    isolate: false,
    setupFiles: ["src/quick-imports.ts"],
  },
});

import { defineConfig } from "vitest/config";

/** The tests that need bubblewrap and the real agent CLIs. `npm test` needs neither. */
export default defineConfig({
  test: {
    include: ["{apps,packages}/*/{src,test}/**/*.real.ts"],
    fileParallelism: false,
    testTimeout: 240_000,
    hookTimeout: 600_000,
  },
});

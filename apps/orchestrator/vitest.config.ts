import { defineConfig } from "vitest/config";

// These tests start real commands, on machines that may be busy with other packages' tests.
export default defineConfig({
  test: {
    testTimeout: 90_000,
    hookTimeout: 90_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
    maxWorkers: 3,
  },
});

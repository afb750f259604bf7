import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: "100%",
    // Files share their workers, so that the word lists are loaded and the code is compiled only once.
    isolate: false,
    // Builds make many short-lived objects, which more room spares from being copied.
    execArgv: ["--max-semi-space-size=64", "--min-semi-space-size=64"],
    globalSetup: "test/scratch.ts",
    include: ["test/**/*.test.ts"],
    // These only end a test that hangs. Speed is measured in bench/.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});

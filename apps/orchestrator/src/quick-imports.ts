// Import this first, and whatever needs the store only later, with `import()`.
// For each import that it resolves, Node parses the `exports` of the package around it. Drizzle's are over 100 KB and
// it has hundreds of imports, so this took more than half of a command's start.
import { type ResolveFnOutput, registerHooks } from "node:module";

const SIBLING = /^\.\.?\/.*\.js$/;
const IN_DRIZZLE = /\/node_modules\/drizzle-orm\/.*\.js$/;
const resolved = new Map<string, ResolveFnOutput>();

registerHooks({
  resolve(specifier, context, next) {
    const { parentURL = "", conditions } = context;
    if (!conditions.includes("import")) return next(specifier, context);
    if (SIBLING.test(specifier) && IN_DRIZZLE.test(parentURL)) {
      return { url: new URL(specifier, parentURL).href, format: "module", shortCircuit: true };
    }
    // A name means the same to every file in a folder.
    const key = `${conditions} ${parentURL.slice(0, parentURL.lastIndexOf("/"))} ${specifier}`;
    const found = resolved.get(key) ?? { ...next(specifier, context), shortCircuit: true };
    resolved.set(key, found);
    return found;
  },
});

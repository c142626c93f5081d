import { expect, test } from "vitest";
import { bwrapFix } from "./bwrap.ts";

test.each([
  ["bwrap: setting up uid map: Permission denied", true, /AppArmor.*apparmor_parser -r/],
  ["bwrap: No permissions to create new namespace", false, /user namespaces, which most containers deny/],
  ["node: error while loading shared libraries: libuv.so.1", true, /nodejs\.org/],
])("%s has a fix", (why, isAppArmorStrict, fix) => {
  expect(bwrapFix(why, isAppArmorStrict)).toMatch(fix);
});

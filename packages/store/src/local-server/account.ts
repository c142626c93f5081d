import { spawnSync } from "node:child_process";
import { InputError } from "@legwork/core";

export type Command = [program: string, ...args: string[]];

/** Who Postgres runs as: the owner of its files, and how to start a program so. */
export interface Account {
  uid: number;
  gid: number;
  command(program: string): Command;
}

const NOBODY = 65534;

/** Postgres refuses to be root. Both ways round that still reach into a closed folder such as /root. */
const ACCOUNTS_FOR_ROOT: Account[] = [
  // A user namespace in which root goes by another number. The files stay root's.
  {
    uid: 0,
    gid: 0,
    command: (program) => ["unshare", "--user", `--map-user=${NOBODY}`, `--map-group=${NOBODY}`, program],
  },
  // Containers often forbid namespaces but allow this capability. Without the secure bit, access(2) would ignore it.
  {
    uid: NOBODY,
    gid: NOBODY,
    command: (program) => [
      "setpriv",
      `--reuid=${NOBODY}`,
      `--regid=${NOBODY}`,
      "--clear-groups",
      "--securebits=+no_setuid_fixup",
      "--inh-caps=+dac_override",
      "--ambient-caps=+dac_override",
      program,
    ],
  },
];

export function chooseAccount(serverFolder: string, postgres: string): Account {
  const uid = process.geteuid?.() ?? 0;
  if (uid !== 0) return { uid, gid: process.getegid?.() ?? uid, command: (program) => [program] };
  const account = ACCOUNTS_FOR_ROOT.find((candidate) => canReach(candidate, serverFolder, postgres));
  if (account) return account;
  throw new InputError(
    "Postgres won't run as root, and neither unshare nor setpriv works here. Run as an ordinary user, or set DATABASE_URL.",
  );
}

function canReach(account: Account, serverFolder: string, postgres: string): boolean {
  const [program, ...prefix] = account.command("/bin/sh");
  const script = 'test -w "$1" && test -x "$2"';
  return spawnSync(program, [...prefix, "-c", script, "sh", serverFolder, postgres], { stdio: "ignore" }).status === 0;
}

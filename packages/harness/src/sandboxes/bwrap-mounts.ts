import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { RoomPlan } from "../sandbox.ts";
import { shortTempFolder } from "../workspace.ts";

const PARTS = ["bin", "sbin", "lib", "lib32", "lib64", "libx32", "libexec", "share", "include"];
/** Not /opt, /usr/src or /usr/local/etc, where people keep their own programs and settings. */
const SYSTEM = ["", "/usr", "/usr/local"].flatMap((prefix) => PARTS.map((part) => `${prefix}/${part}`));
/** The rest of /etc can hold passwords, keys and registry tokens. */
const ETC = [
  ...["alternatives", "ld.so.cache", "fonts", "ImageMagick-6", "ImageMagick-7", "magic", "mime.types", "terminfo"],
  ...["os-release", "debian_version", "protocols", "services", "ssl/certs", "ssl/cert.pem", "ssl/openssl.cnf"],
  ...["ca-certificates/extracted", "pki/ca-trust/extracted", "pki/tls/certs", "pki/tls/cert.pem", "crypto-policies"],
];
const REPOSITORY = fileURLToPath(new URL("../../../..", import.meta.url));

function isWithin(path: string, folder: string): boolean {
  return path.startsWith(`${folder}/`);
}

/** The arguments that show the system's programs read-only, less anything of ours that lies among them. */
export function systemMounts({ network, hidden = [] }: RoomPlan): string[] {
  const present = SYSTEM.filter((path) => existsSync(path));
  const shown = present.filter((path) => !lstatSync(path).isSymbolicLink());
  const links = present.filter((path) => !shown.includes(path));
  const ours = [REPOSITORY, process.env.LEGWORK_HOME, process.env.HOME, process.cwd(), shortTempFolder(), ...hidden]
    .flatMap((path) => (path && existsSync(path) ? [realpathSync(path)] : []))
    .filter((path) => shown.some((folder) => isWithin(path, folder)));
  const covered = [...new Set(ours)].filter((path) => !ours.some((other) => isWithin(path, other)));
  const etc = network === "open" ? [...ETC, "resolv.conf"] : ETC;
  return [
    ...shown.flatMap((path) => ["--ro-bind", path, path]),
    ...links.flatMap((path) => ["--symlink", readlinkSync(path), path]),
    ...etc.flatMap((name) => ["--ro-bind-try", `/etc/${name}`, `/etc/${name}`]),
    ...covered.flatMap((path) =>
      statSync(path).isDirectory() ? ["--tmpfs", path, "--remount-ro", path] : ["--ro-bind", "/dev/null", path],
    ),
  ];
}

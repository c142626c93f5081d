import { holdLease } from "./lease.ts";
import { DATABASE, PORT, prepareServerFolder, USER } from "./server-folder.ts";

export interface LocalServer {
  /** The folder that holds the server's socket. */
  host: string;
  /** Only part of the socket's name: no TCP port is open. */
  port: number;
  user: string;
  database: string;
  /** Lets go of the server. For its last user, resolves once it has stopped. Close your connections first. */
  release(): Promise<void>;
}

/** Joins the private Postgres server of `home`, creating and starting it if need be. */
export async function attachLocalServer(home: string): Promise<LocalServer> {
  const lease = await holdLease(prepareServerFolder(home));
  return { host: lease.socketFolder, port: PORT, user: USER, database: DATABASE, release: lease.release };
}

import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { type World, Worlds, worldRoutes } from "@legwork/world-service";

/** Opens one world's door on a unix socket. */
export async function serveWorld(world: World, socket: string, token: string): Promise<Server> {
  const worlds = new Worlds();
  worlds.add(world, token);
  const server = createServer(getRequestListener(worldRoutes(worlds).fetch));
  await once(server.listen(socket), "listening");
  return server;
}

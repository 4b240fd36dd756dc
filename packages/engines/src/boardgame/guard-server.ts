import { ensure } from "../core/contract/checks.ts";
import { backstageOf } from "./admission.ts";
import { guardHandshake } from "./guard/handshake.ts";
import { guardLobby } from "./guard/lobby.ts";
import { openRooms } from "./guard/rooms.ts";
import type { Server } from "./guard/server.ts";
import { attend } from "./guard/socket.ts";
import { createThrottle } from "./guard/throttle.ts";

// Among them are CVE-2024-38355, CVE-2022-41940, CVE-2023-32695 and CVE-2024-37890. The one override mends all four.
const OLD_SOCKETS =
  "This server runs on socket.io 3, which has published faults that let a stranger stop it. " +
  'Add "overrides": { "koa-socket-2": { "socket.io": "^4.8.4" } } to package.json: see docs/embed/online.md in gridplay.';

/**
 * Makes a boardgame.io `Server` safe for games from `toBoardgame`, which make no match without it.
 * Call it before `server.run`, with all of the server's games.
 * `stop()` closes the server, and resolves when every move that had arrived is stored.
 *
 * A message may hold 16 kB. After a burst of 100, a socket's messages are taken at 50 a second. A larger message, over
 * 100 waiting, or one that makes boardgame.io throw closes the connection. A player who leaves a seat loses its view at
 * once, and is present until their last tab closes. The server's other games get no events and no undo from clients.
 */
export function guardServer(
  server: { readonly app: object; readonly db: object },
  games: readonly { readonly name?: string }[],
): { stop(): Promise<void> } {
  const inside = server as Server;
  const sockets = inside?.app?._io;
  ensure(
    sockets && Array.isArray(games),
    "bad-value",
    "guardServer takes a boardgame.io Server and its list of games.",
  );
  const guarded = games.map((game) => ({ name: game.name ?? "default", backstage: backstageOf(game) }));
  // Any game's socket reaches every match in the store.
  const missing = [...sockets._nsps.keys()].find(
    (path) => path !== "/" && !guarded.some(({ name }) => path === `/${name}`),
  );
  ensure(!missing, "bad-value", `guardServer needs all of the server's games, and "${missing?.slice(1)}" is missing.`);
  if (!("fetchSockets" in sockets)) console.warn(OLD_SOCKETS);

  const rooms = openRooms(inside);
  const unfinished = new Set<Promise<void>>();
  guardHandshake(sockets);
  guardLobby(inside, guarded, rooms);
  // Anybody may connect to "/", and there koa-socket-2 takes away the listener that keeps a bad packet from ending the process.
  sockets.of("/").on("connection", (socket) => socket.on("error", () => {}));
  for (const game of guarded) {
    sockets.of(game.name).on("connection", (socket) => {
      const receive = attend(socket, game, inside, rooms);
      const throttle = createThrottle();
      /** The client connects again and asks for the match, so it cannot be left behind. */
      function fail(error: unknown): void {
        console.error(error);
        socket.conn.close();
      }
      socket.use((message) => {
        const done = throttle(() => receive(message).catch(fail));
        if (!done) return socket.conn.close();
        unfinished.add(done);
        done.then(() => unfinished.delete(done));
      });
    });
  }

  return {
    async stop() {
      // It resolves only when the last connection has closed, which a client can put off.
      Promise.resolve(sockets.close()).catch(console.error);
      do await Promise.all([...unfinished, new Promise((resolve) => setTimeout(resolve))]);
      while (unfinished.size > 0);
      await rooms.close();
    },
  };
}

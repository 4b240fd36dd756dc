// Quoridor on one guarded boardgame.io server, beside a trivial game: many games at once, and a late move against an early one.
//   node bench/online-load.mjs [--games 200] [--moves 40] [--long-games 10] [--memory]
// It starts a PostgreSQL of its own on 127.0.0.1, unless it is given --memory. The server has a process of its own.
// The trivial game only keeps a list of its moves. CPU time is that of the server's process, without the database's. Every game is read
// back from the database. A late move costs more because boardgame.io stores and sends the whole state, with its events, each time.
import { fork } from "node:child_process";
import { once } from "node:events";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { Client, LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { guardServer, postgresStore, toBoardgame } from "gridplay/boardgame.io";
import { createMatch, createRandom } from "gridplay/engines";
import { quoridor } from "gridplay/engines/quoridor";
import pg from "pg";
import { openStores } from "../test/support/stores.mjs";

const { values } = parseArgs({
  options: {
    games: { type: "string", default: "200" },
    moves: { type: "string", default: "40" },
    "long-games": { type: "string", default: "10" },
    memory: { type: "boolean" },
  },
});
const options = { rules: "official" };
const trivial = {
  name: "trivial",
  setup: () => ({ moves: [] }),
  moves: { play: { move: ({ G }, action) => void G.moves.push(action), client: false } },
  turn: { maxMoves: 1 },
  disableUndo: true,
};
const games = [trivial, toBoardgame(quoridor, { options })];
const STALL_MS = 60_000;

async function serve() {
  const { DATABASE_URL: connectionString } = process.env;
  const server = Server({
    games,
    origins: [],
    db: connectionString ? postgresStore(new pg.Pool({ connectionString })) : undefined,
  });
  guardServer(server, games);
  const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
  process.on("disconnect", () => process.exit());
  process.on("message", async (matchIDs) => {
    const { user, system } = process.cpuUsage();
    const stored = await Promise.all(matchIDs.map((matchID) => server.db.fetch(matchID, { state: true, log: true })));
    const matches = stored.map(({ state, log }) => ({
      step: state._stateID,
      moves: log.flatMap(({ action }) => (action.type === "MAKE_MOVE" ? action.payload.args : [])),
    }));
    process.send({ cpuMs: (user + system) / 1000, matches });
  });
  process.send(appServer.address().port);
}

/** The moves of a game that is still open after them. */
function script(seed, length) {
  const random = createRandom(seed);
  const match = createMatch(quoridor, { options });
  while (match.step < length) {
    match.play(random.choice(quoridor.actions(match.state)));
    if (match.outcome) match.undo();
  }
  return match.record().actions;
}

/** A match with a socket for each player. `playTo` gives the time from each move until both have seen it. */
async function openTable(game, server, moves) {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2 });
  const clients = [];
  let notify;
  const reach = (step) =>
    new Promise((resolve, reject) => {
      const stall = setTimeout(() => reject(new Error(`Move ${step} of ${matchID} was not answered.`)), STALL_MS);
      notify = () => clients.every((client) => client.getState()?._stateID === step) && resolve(clearTimeout(stall));
    });
  for (const playerID of ["0", "1"]) {
    const { playerCredentials: credentials } = await lobby.joinMatch(game.name, matchID, { playerID, playerName: "P" });
    const multiplayer = SocketIO({ server, socketOpts: { forceNew: true, transports: ["websocket"] } });
    const client = Client({ game, matchID, playerID, credentials, multiplayer, debug: false });
    clients.push(client);
    client.subscribe(() => notify?.());
    client.start();
    await reach(0);
  }
  let step = 0;
  async function playTo(last) {
    const waits = [];
    for (; step < last; step++) {
      const [sent, seen] = [performance.now(), reach(step + 1)];
      clients[step % 2].moves.play(moves[step]);
      await seen;
      waits.push(performance.now() - sent);
    }
    return waits;
  }
  return { matchID, clients, moves, playTo };
}

async function openServer(game, DATABASE_URL) {
  const child = fork(import.meta.filename, { env: { ...process.env, NODE_ENV: "production", DATABASE_URL } });
  const [port] = await once(child, "message");
  const ask = async (matchIDs = []) => child.send(matchIDs) && (await once(child, "message"))[0];
  const open = [];
  return {
    ask,
    async seat(scripts) {
      for (const moves of scripts) open.push(await openTable(game, `http://127.0.0.1:${port}`, moves));
      return open.slice(-scripts.length);
    },
    /** Plays the tables at once, or one after another. */
    async play(tables, last, { inTurn } = {}) {
      const [before, started, waits] = [await ask(), performance.now(), []];
      for (const group of inTurn ? tables.map((table) => [table]) : [tables]) {
        waits.push(...(await Promise.all(group.map((table) => table.playTo(last)))).flat());
      }
      return { waits, seconds: (performance.now() - started) / 1000, cpuMs: (await ask()).cpuMs - before.cpuMs };
    },
    close() {
      child.kill();
      for (const client of open.flatMap(({ clients }) => clients)) client.stop();
    },
  };
}

const round = (number) => Number(number.toFixed(2));
const median = (numbers) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];
const cpuOf = (runs) => runs.reduce((sum, { cpuMs }) => sum + cpuMs, 0);

async function crowd(server, scripts) {
  const tables = await server.seat(scripts);
  const { waits, seconds, cpuMs } = await server.play(tables, Number(values.moves));
  const { matches } = await server.ask(tables.map(({ matchID }) => matchID));
  const isWhole = (moves, index) => isDeepStrictEqual(matches[index], { step: moves.length, moves });
  return {
    "moves answered": `${waits.length} of ${scripts.flat().length}`,
    "games stored whole": scripts.filter(isWhole).length,
    "moves a second": Math.round(waits.length / seconds),
    "median wait, ms": Math.round(median(waits)),
    "server CPU a move, ms": round(cpuMs / waits.length),
  };
}

/** Moves 1 to 20 of some games alternate with moves 591 to 610 of others, so that both meet the same machine. */
async function lateMoves(server, scripts) {
  await server.play(await server.seat(scripts), 200); // so that the code is warm
  const [young, old] = [await server.seat(scripts), await server.seat(scripts)];
  const first = await server.play(old, 100);
  const middle = await server.play(old, 590);
  const [early, late] = [[], []];
  for (let moves = 1; moves <= 20; moves++) {
    early.push(await server.play(young, moves, { inTurn: true }));
    late.push(await server.play(old, 590 + moves, { inTurn: true }));
  }
  const whole = [first, middle, ...late, await server.play(old, 1000)];
  const [earlyWait, lateWait] = [early, late].map((runs) => median(runs.flatMap(({ waits }) => waits)));
  return {
    "CPU of move 10, ms": round(cpuOf(early) / 20 / scripts.length),
    "CPU, 600 to 10": round(cpuOf(late) / cpuOf(early)),
    "wait of move 10, ms": round(earlyWait),
    "wait, 600 to 10": round(lateWait / earlyWait),
    "CPU, 1,000 moves to 100": round(cpuOf(whole) / first.cpuMs),
  };
}

if (process.send) await serve();
else {
  const stores = values.memory ? undefined : await openStores();
  for (const [measure, count, length] of [
    [crowd, Number(values.games), Number(values.moves)],
    [lateMoves, Number(values["long-games"]), 1000],
  ]) {
    const scripts = Array.from({ length: count }, (_, seed) => script(seed, length));
    const rows = {};
    for (const game of games) {
      const server = await openServer(game, stores?.DATABASE_URL ?? "");
      rows[game.name] = await measure(server, scripts).finally(server.close);
    }
    console.table(rows);
  }
  await stores?.close();
}

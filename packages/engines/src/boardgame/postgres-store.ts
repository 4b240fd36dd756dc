import { ensure } from "../core/contract/checks.ts";
import type { MatchState, Metadata } from "./guard/server.ts";

interface Answer {
  readonly command: string;
  readonly rows: readonly Record<string, unknown>[];
}

type Query = (text: string, values?: unknown[]) => Promise<Answer>;

/** As much of a `Pool` from the package `pg` as is used. */
export interface PostgresPool {
  readonly options: { readonly max?: number };
  query(text: string, values?: unknown[]): Promise<Answer>;
  on(event: "error", listener: (error: Error) => void): unknown;
  connect(): Promise<{
    query(text: string, values?: unknown[]): Promise<Answer>;
    on(event: "error", listener: (error: Error) => void): unknown;
    off(event: "error", listener: (error: Error) => void): unknown;
    release(destroy?: boolean): void;
  }>;
}

interface Filter {
  readonly gameName?: string;
  readonly where?: { readonly isGameover?: boolean; readonly updatedBefore?: number; readonly updatedAfter?: number };
}

// The lock is for processes that start together. The log has a row for each move, so that a move rewrites none of it.
const SCHEMA = `
  select pg_advisory_xact_lock(hashtext('gridplay_matches'));
  create table if not exists gridplay_matches (
    id text primary key, game text not null, is_over boolean not null, updated_at bigint not null,
    metadata json not null, state json not null, initial_state json not null);
  create table if not exists gridplay_log (
    match_id text references gridplay_matches on delete cascade, state_id integer, entries json not null,
    primary key (match_id, state_id))`;

const FIELDS = {
  metadata: "metadata",
  state: "state",
  initialState: `initial_state as "initialState"`,
  log: "array(select entries from gridplay_log where match_id = $1 order by state_id) as log",
};

// boardgame.io's mark for a store whose methods give promises.
const ASYNC = 1;

/** Lets so many tasks run at once. */
function createLimit(most: number): (task: () => Promise<void>) => Promise<void> {
  const waiting: (() => void)[] = [];
  let free = most;
  return async (task) => {
    if (--free < 0) await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      await task();
    } finally {
      free++;
      waiting.shift()?.();
    }
  };
}

/**
 * A `db` for a guarded boardgame.io `Server`, in PostgreSQL. It makes the tables `gridplay_matches` and `gridplay_log`.
 * Several processes may share it, since each change of a match is one transaction that locks its row.
 */
export function postgresStore<Db extends object = object>(pool: PostgresPool): Db {
  const connections = pool?.options?.max ?? 0;
  ensure(connections >= 2, "bad-value", "postgresStore takes a Pool from pg, with two connections or more.");
  // One is kept for what a transaction asks about another match, such as a rematch.
  const limit = createLimit(connections - 1);
  const transactions = new Map<string, Query>();
  const ask = (matchID: string, text: string, ...values: unknown[]): Promise<Answer> =>
    transactions.get(matchID)?.(text, [matchID, ...values]) ?? pool.query(text, [matchID, ...values]);
  const columnsOf = (metadata: Metadata): unknown[] => [
    metadata.gameName,
    metadata.gameover !== undefined,
    metadata.updatedAt,
    JSON.stringify(metadata),
  ];
  // With no listener, a connection that breaks would end the process.
  const report = (error: Error): void => console.error(`PostgreSQL: ${error.message}`);
  pool.on("error", report);

  async function transaction(matchID: string, work: () => Promise<void>): Promise<void> {
    const connection = await pool.connect();
    connection.on("error", report);
    // A connection takes one query at a time.
    let last: Promise<unknown> = Promise.resolve();
    const query: Query = (text, values) => {
      const answer = last.then(() => connection.query(text, values));
      last = answer.catch(() => {});
      return answer;
    };
    let isBroken = false;
    try {
      // The timeout frees the match if this process's machine goes silent.
      await query("begin; set local idle_in_transaction_session_timeout = '30s'");
      await query("select from gridplay_matches where id = $1 for no key update", [matchID]);
      transactions.set(matchID, query);
      await work().finally(() => transactions.delete(matchID));
      const { command } = await query("commit");
      if (command !== "COMMIT") throw new Error(`PostgreSQL did not store a change to match ${matchID}.`);
    } catch (error) {
      isBroken = !(await query("rollback").catch(() => undefined));
      throw error;
    } finally {
      connection.off("error", report);
      connection.release(isBroken);
    }
  }

  const store = {
    type: () => ASYNC,
    connect: () => pool.query(SCHEMA),
    transaction: (matchID: string, work: () => Promise<void>) => limit(() => transaction(matchID, work)),

    createMatch: (matchID: string, { initialState, metadata }: { initialState: MatchState; metadata: Metadata }) =>
      ask(
        matchID,
        "insert into gridplay_matches values ($1, $2, $3, $4, $5, $6, $6)",
        ...columnsOf(metadata),
        JSON.stringify(initialState),
      ),

    setMetadata: (matchID: string, metadata: Metadata) =>
      ask(
        matchID,
        "update gridplay_matches set game = $2, is_over = $3, updated_at = $4, metadata = $5 where id = $1",
        ...columnsOf(metadata),
      ),

    setState: (matchID: string, state: MatchState, entries: readonly unknown[] = []) =>
      ask(
        matchID,
        `with logged as (insert into gridplay_log select $1, $3, $4::json where json_array_length($4::json) > 0)
         update gridplay_matches set state = $2 where id = $1`,
        JSON.stringify(state),
        state._stateID,
        JSON.stringify(entries),
      ),

    async fetch(matchID: string, what: Readonly<Record<string, boolean>>) {
      const fields = Object.entries(FIELDS).flatMap(([name, column]) => (what[name] ? [column] : []));
      const { rows } = await ask(matchID, `select ${fields.join(", ")} from gridplay_matches where id = $1`);
      const [match = {}] = rows;
      return Array.isArray(match.log) ? { ...match, log: match.log.flat() } : match;
    },

    wipe: (matchID: string) => ask(matchID, "delete from gridplay_matches where id = $1"),

    async listMatches({ gameName, where = {} }: Filter = {}) {
      const { rows } = await pool.query(
        `select id from gridplay_matches where ($1::text is null or game = $1) and ($2::boolean is null or is_over = $2)
         and ($3::bigint is null or updated_at < $3) and ($4::bigint is null or updated_at > $4)`,
        [gameName, where.isGameover, where.updatedBefore, where.updatedAfter],
      );
      return rows.map(({ id }) => id);
    },
  };
  return store as Db;
}

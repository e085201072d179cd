// A PostgreSQL server. Writers take turns under one lock, as they do in SQLite, so the same queries are as safe here.
import pg from 'pg';
import { logFailure } from '../log.ts';
import { type Args, type Driver, PARAMETER, parametersOf, type Transaction, type Work } from './sql.ts';

const READERS = 8;
const CONNECT_MS = 4000;
/** The number of the advisory lock that a writer holds. Any number would do that no other program takes. */
const WRITE_LOCK = 0x63616e66;

/** PostgreSQL's names for the functions of SQLite's that queries use. */
const FUNCTIONS: Partial<Record<string, string>> = {
  json_array: 'json_build_array',
  json_group_array: 'json_agg',
  group_concat: 'string_agg',
};

/** Values come as they do from SQLite. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.JSON, String);

// Every query is a few short walks of indexes. The planner's statistics never know of today, and would mislead it.
const PLANNING = [
  'SET plan_cache_mode = force_generic_plan',
  'SET jit = off',
  ...['seqscan', 'bitmapscan', 'hashjoin', 'mergejoin'].map((way) => `SET enable_${way} = off`),
].join('; ');

/** As a join, this might be planned from the table's side, and read the whole list again for each of its rows. */
const IN_LIST = /\bIN \((SELECT .+? FROM json_each\(:\w+\))\)/g;

interface Prepared {
  readonly name: string;
  readonly text: string;
  readonly parameters: readonly string[];
}

const prepared = new Map<string, Prepared>();

function prepare(sql: string): Prepared {
  const parameters = parametersOf(sql);
  const text = sql
    .replace(IN_LIST, '= ANY (ARRAY($1))')
    .replace(PARAMETER, (_, name: string) => `$${parameters.indexOf(name) + 1}`)
    .replace(/\w+(?=\()/g, (name) => FUNCTIONS[name] ?? name);
  const statement = { name: `canfield_${prepared.size}`, text, parameters };
  prepared.set(sql, statement);
  return statement;
}

/** PostgreSQL refuses a NUL in text. Nothing stored has one, so what stands in for it finds nothing either. */
const sendable = (value: Args[string]): Args[string] =>
  typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value;

function statementsOn(client: pg.PoolClient): Transaction {
  const query = (sql: string, args: Args = {}): Promise<pg.QueryResult> => {
    const { name, text, parameters } = prepared.get(sql) ?? prepare(sql);
    return client.query({ name, text, values: parameters.map((parameter) => sendable(args[parameter])) });
  };
  return {
    select: async <Row>(sql: string, args?: Args) => (await query(sql, args)).rows as Row[],
    run: async (sql, args) => (await query(sql, args)).rowCount ?? 0,
  };
}

const NO_PASSWORD = 'The password is missing. Give it in the URL, as in postgres://USER:PASSWORD@HOST/NAME';
const PASSWORD_REQUESTS = [
  'authenticationSASL',
  'authenticationMD5Password',
  'authenticationCleartextPassword',
];

/** When pg itself gives up on logging in, it leaves the socket open, which keeps the process from ending. */
class Client extends pg.Client {
  connect(): Promise<pg.Client>;
  connect(done: (error: Error) => void): void;
  connect(done?: (error: Error) => void): Promise<pg.Client> | void {
    let wasAsked = false;
    for (const request of PASSWORD_REQUESTS) this.connection.once(request, () => (wasAsked = true));
    const connecting = super.connect().catch((error: unknown) => {
      this.connection.stream.destroy();
      // Only now is it known, as pg also looks in PGPASSWORD and ~/.pgpass.
      throw wasAsked && !this.password ? new Error(NO_PASSWORD) : error;
    });
    if (!done) return connecting;
    connecting.then(() => (done as () => void)(), done);
  }
}

function poolOf(connectionString: string, max: number, limitMs: number): pg.Pool {
  // These end what a process that has given up, or been cut off, leaves waiting for the lock or holding it.
  const limits = `SET statement_timeout = ${limitMs}; SET idle_in_transaction_session_timeout = ${limitMs}`;
  return new pg.Pool({
    Client,
    connectionString,
    max,
    types,
    fallback_application_name: 'canfield',
    connectionTimeoutMillis: CONNECT_MS,
    idleTimeoutMillis: 60_000,
    allowExitOnIdle: true,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool waits for it, which its types omit
    onConnect: (client) => client.query(`${PLANNING}; ${limits}`),
  })
    .on('error', (error) => logFailure('An idle connection to the database', error))
    .on('connect', (client) => {
      // While a connection is lent, its failure is reported by its next query. Unheard, it would end the process.
      client.on('error', () => undefined);
    });
}

const PLAN_MS = 1000;
const plannedAt = new WeakMap<pg.PoolClient, number>();

/** A plan that was made for a small table may read all of it, and PostgreSQL would keep it while the table grew. */
async function dropOldPlans(client: pg.PoolClient): Promise<void> {
  if (performance.now() - (plannedAt.get(client) ?? -Infinity) < PLAN_MS) return;
  plannedAt.set(client, performance.now());
  await client.query('DISCARD PLANS');
}

/** A connection on which anything has gone wrong is closed, which also rolls back its transaction. */
async function borrow<T>(
  pool: pg.Pool,
  signal: AbortSignal,
  job: (client: pg.PoolClient) => Promise<T>,
): Promise<T> {
  const client = await pool.connect();
  const hangUp = (): void => void client.end();
  signal.addEventListener('abort', hangUp);
  try {
    signal.throwIfAborted();
    await dropOldPlans(client);
    const result = await job(client);
    client.release();
    return result;
  } catch (error) {
    client.release(true);
    throw error;
  } finally {
    signal.removeEventListener('abort', hangUp);
  }
}

export class Postgres implements Driver {
  private readonly readers: pg.Pool;
  /** Apart, so that a crowd of readers holds up no write. The second is for while the first is being closed. */
  private readonly writers: pg.Pool;

  constructor(url: string, limitMs: number) {
    this.readers = poolOf(url, READERS, limitMs);
    this.writers = poolOf(url, 2, limitMs);
  }

  select<Row>(sql: string, args: Args, signal: AbortSignal): Promise<Row[]> {
    return borrow(this.readers, signal, (client) => statementsOn(client).select<Row>(sql, args));
  }

  transact<T>(work: Work<T>, signal: AbortSignal): Promise<T> {
    return borrow(this.writers, signal, async (client) => {
      // At a stricter level, the transaction would not see what was committed while it waited for the lock.
      await client.query(`BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(${WRITE_LOCK})`);
      const result = await work(statementsOn(client));
      await client.query('COMMIT');
      return result;
    });
  }

  /** A plain VACUUM gives back only what is free at the end of a table, and old rows are at its start. */
  async compact(signal: AbortSignal): Promise<void> {
    await borrow(this.writers, signal, (client) =>
      client.query('VACUUM (FULL, ANALYZE) entries, tallies, removals, members, circles'),
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.readers.end(), this.writers.end()]);
  }
}

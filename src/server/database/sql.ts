// What a query needs of a database. Queries are written once, in the SQL that SQLite and PostgreSQL share.

/** By name: `:date` in a query takes `date`. */
export type Args = Readonly<Record<string, string | number | null>>;

/** A truth value, as either database gives it. */
export type Flag = boolean | 0 | 1;

/** The database itself, for reading, or a transaction. */
export interface Source {
  select<Row>(sql: string, args?: Args): Promise<Row[]>;
}

export interface Transaction extends Source {
  /** Gives the number of rows that it changed. */
  run(sql: string, args?: Args): Promise<number>;
}

export type Work<T> = (transaction: Transaction) => Promise<T>;

/** One kind of database. Once a call's `signal` aborts, it lets go of its connection, and begins no commit. */
export interface Driver {
  select<Row>(sql: string, args: Args, signal: AbortSignal): Promise<Row[]>;
  /** Runs `work` while no other process writes, and resolves once that is committed. */
  transact<T>(work: Work<T>, signal: AbortSignal): Promise<T>;
  /** Makes the storage ready to be served from. */
  settle?(signal: AbortSignal): Promise<void>;
  /** Clears the log of what has been deleted. */
  scrub?(signal: AbortSignal): Promise<void>;
  /** Gives free space back to the system. */
  compact?(signal: AbortSignal): Promise<void>;
  close(): Promise<void> | void;
}

export const PARAMETER = /(?<![:\w]):([a-z]\w*)/g;

export const parametersOf = (sql: string): string[] => [
  ...new Set(Array.from(sql.matchAll(PARAMETER), ([, name]) => name)),
];

/** A list as the argument of `json_each`, which PostgreSQL has only for objects. An item's `key` is its index. */
export const listed = (items: readonly object[]): string => JSON.stringify({ ...items });

/** SQL for the whole numbers that `keyed` has put in a parameter. */
export const numbersIn = (parameter: string): string =>
  `(SELECT CAST(key AS BIGINT) FROM json_each(${parameter}))`;
/** SQL for the texts that `keyed` has put in a parameter. */
export const keysIn = (parameter: string): string => `(SELECT key FROM json_each(${parameter}))`;
export const keyed = (keys: readonly (string | number)[]): string =>
  JSON.stringify(Object.fromEntries(keys.map((key) => [key, 0])));

/** A map as a parameter, for `keysIn` and `valueIn`. */
export const mapped = (map: ReadonlyMap<string, string | number>): string =>
  JSON.stringify(Object.fromEntries([...map].map(([key, value]) => [key, [value]])));
export const valueIn = (parameter: string, key: string): string =>
  `(SELECT value ->> 0 FROM json_each(${parameter}) WHERE key = ${key})`;

/** SQL for a query's rows as one JSON value, which costs the SQLite client far less than rows do. */
export const packed = (columns: string, query: string): string =>
  `(SELECT json_group_array(json_array(${columns})) FROM (${query}) AS found)`;

export const unpacked = <Row>(json: string | null): Row[] => JSON.parse(json ?? '[]') as Row[];

// Neither Debian nor conda-forge has a libSQL server. This speaks its protocol, Hrana 2 over HTTP, for a real file.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createClient } from '@libsql/client/sqlite3';

/** What a libSQL server refuses. */
const UNSUPPORTED = /^(VACUUM|PRAGMA (?!table_info))/;

const decoded = ({ type, value = null }) => (type === 'integer' ? BigInt(value) : value);
function encoded(value) {
  if (value === null) return { type: 'null' };
  return typeof value === 'string' ? { type: 'text', value } : { type: 'integer', value: String(value) };
}

class Stream {
  texts = new Map();

  constructor(client) {
    this.client = client;
  }

  async run({ sql, sql_id: id, named_args: named = [] }) {
    sql ??= this.texts.get(id);
    if (UNSUPPORTED.test(sql) || named.some(({ name }) => !sql.includes(`:${name}`)))
      throw new Error(`Refused: ${sql}`);
    const args = Object.fromEntries(named.map(({ name, value }) => [name, decoded(value)]));
    if (sql.startsWith('BEGIN')) this.transaction = await this.client.transaction('write');
    const {
      columns = [],
      rows = [],
      rowsAffected = 0,
    } = sql.startsWith('BEGIN') ? {} : await (this.transaction ?? this.client).execute({ sql, args });
    return {
      cols: columns.map((name) => ({ name })),
      rows: rows.map((row) => Array.from(row, encoded)),
      affected_row_count: rowsAffected,
    };
  }

  async answer({ type, stmt, batch, sql, sql_id: id }) {
    if (type === 'store_sql') this.texts.set(id, sql);
    if (type === 'close') this.transaction?.close();
    if (type === 'execute') return { type, result: await this.run(stmt) };
    if (type !== 'batch') return { type };
    const results = [];
    for (const step of batch.steps) results.push(await this.run(step.stmt));
    return { type, result: { step_results: results, step_errors: results.map(() => null) } };
  }
}

export async function serveHrana(file, token) {
  const client = createClient({ url: `file:${file}` });
  await client.execute('PRAGMA journal_mode = WAL');
  const streams = new Map();
  const server = createServer(async (request, response) => {
    if (request.headers.authorization !== `Bearer ${token}`) return response.writeHead(401).end();
    const { baton, requests } = await json(request);
    const [stream, next, results] = [streams.get(baton) ?? new Stream(client), randomUUID(), []];
    streams.set(next, stream);
    for (const one of requests)
      results.push(
        await stream.answer(one).then(
          (answer) => ({ type: 'ok', response: answer }),
          ({ message }) => ({ type: 'error', error: { message } }),
        ),
      );
    response
      .writeHead(200, { 'Content-Type': 'application/json' })
      .end(JSON.stringify({ baton: next, results }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `libsql://127.0.0.1:${server.address().port}?tls=0&authToken=${token}`,
    stop() {
      server.close();
      server.closeAllConnections();
      client.close();
    },
  };
}

// A libSQL server. Its client has no timeout, so one that has let a deadline pass is closed, and another made.
import { type Client, type Config, createClient } from '@libsql/client';
import { statementsOn } from './libsql-statements.ts';
import type { Location } from './location.ts';
import type { Args, Driver, Work } from './sql.ts';

const LONGEST_REQUEST_MS = 600_000;

/** A client, made when it is first needed. */
class Line {
  private readonly config: Config;
  private client?: Client;

  constructor(config: Config) {
    this.config = config;
  }

  use<T>(signal: AbortSignal, job: (client: Client) => Promise<T>): Promise<T> {
    const client = (this.client ??= createClient(this.config));
    signal.addEventListener('abort', () => this.client === client && this.hangUp());
    return job(client);
  }

  hangUp(): void {
    this.client?.close();
    this.client = undefined;
  }
}

export class LibsqlServer implements Driver {
  private readonly reader: Line;
  private readonly writer: Line;

  constructor({ address, authToken }: Location, limitMs: number) {
    // Closing a client leaves its requests open.
    const send = (request: Request): Promise<Response> =>
      fetch(request, { signal: AbortSignal.timeout(Math.min(limitMs, LONGEST_REQUEST_MS)) });
    const config = { url: address, authToken, fetch: send };
    this.reader = new Line(config);
    this.writer = new Line(config);
  }

  select<Row>(sql: string, args: Args, signal: AbortSignal): Promise<Row[]> {
    return this.reader.use(signal, (client) => statementsOn(client).select<Row>(sql, args));
  }

  transact<T>(work: Work<T>, signal: AbortSignal): Promise<T> {
    return this.writer.use(signal, async (client) => {
      const transaction = await client.transaction('write');
      try {
        const result = await work(statementsOn(transaction));
        signal.throwIfAborted();
        await transaction.commit();
        return result;
      } finally {
        transaction.close();
      }
    });
  }

  close(): void {
    this.reader.hangUp();
    this.writer.hangUp();
  }
}

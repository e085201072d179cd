import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { type ApiOptions, leaderboardApi } from './api.ts';
import type { Leaderboard } from './leaderboard.ts';
import { staticFiles } from './static-files.ts';

export interface ServerOptions extends ApiOptions {
  readonly port: number;
  readonly host: string;
  /** The folder of the built app. */
  readonly root: string;
}

export interface RunningServer {
  readonly port: number;
  /** Takes no more requests, and finishes those under way. */
  stop(): Promise<void>;
}

const REQUEST_TIMEOUT_MS = 15_000;

export async function startServer(leaderboard: Leaderboard, options: ServerOptions): Promise<RunningServer> {
  const app = new Hono()
    .route('/api', leaderboardApi(leaderboard, options))
    .get('*', staticFiles(options.root));
  const answer = getRequestListener(app.fetch);
  let underWay = 0;
  const server = createServer(
    { requestTimeout: REQUEST_TIMEOUT_MS, headersTimeout: REQUEST_TIMEOUT_MS },
    (request, response) => {
      underWay++;
      if (!server.listening) response.setHeader('Connection', 'close');
      response.once('close', () => {
        underWay--;
        dropIdle();
      });
      void answer(request, response);
    },
  );
  const dropIdle = (): void => {
    if (!server.listening && underWay === 0) server.closeAllConnections();
  };
  await once(server.listen(options.port, options.host), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    async stop(): Promise<void> {
      const closed = once(server.close(), 'close');
      dropIdle();
      setTimeout(() => server.closeAllConnections(), REQUEST_TIMEOUT_MS).unref();
      await closed;
    },
  };
}

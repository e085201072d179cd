// Calls to a real server, on the kind of database that the project names.
import { randomUUID } from 'node:crypto';
import { createConnection } from 'node:net';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { dailyDeal } from '../../src/daily/deals.ts';
import { TODAY } from '../support/clock.js';
import { startPostgres } from '../support/postgres.js';
import { canfield, jsonLines, scratch, serve } from '../support/servers.js';
import { query } from './databases.js';

export const entry = (actions = 'd e', name = 'Ada', date = TODAY) => ({
  date,
  name,
  record: `medium ${dailyDeal(date)} ${actions}`,
});

export async function call({ url, headers }, method, path, { secret = randomUUID(), body } = {}) {
  const response = await fetch(`${url}api/${path}`, {
    method,
    headers: { Authorization: `Bearer ${secret}`, ...headers },
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  return { status: response.status, ...(await response.json()) };
}
export const post = (server, body, secret) => call(server, 'POST', 'scores', { body, secret });
export const board = (server, secret, date = TODAY) => call(server, 'GET', `boards/${date}`, { secret });
export const view = (server, secret) => call(server, 'GET', 'player', { secret });
export const rename = (server, secret, name) => call(server, 'PATCH', 'player', { secret, body: { name } });
export const remove = (server, secret) => call(server, 'DELETE', 'player', { secret });
export const merge = (server, secret, other, name = 'Both', keep = {}) =>
  call(server, 'POST', 'player/merge', { secret, body: { secret: other, name, keep } });

export const startCircle = (server, secret, name, circle = 'Family') =>
  call(server, 'POST', 'circles', { secret, body: { circle, name, date: TODAY } });
export const joinCircle = (server, secret, name, { invitation }) =>
  call(server, 'POST', 'circles/join', { secret, body: { invitation, name, date: TODAY } });
export const circleBoard = (server, secret, { id }, date = TODAY) =>
  call(server, 'GET', `circles/${id}/boards/${date}`, { secret });

export const secrets = (count) => Array.from({ length: count }, () => randomUUID());

/** Runs one of the operator's commands on a server's database. */
export const operate = ({ db }, ...args) => canfield([...args, '--db', db]);
export const listed = (server, ...args) => jsonLines(operate(server, ...args).stdout);

/** Makes so many requests, several at a time, and gives their replies in order. */
export async function many(count, request) {
  const replies = [];
  let next = 0;
  const work = async () => {
    for (let index = next++; index < count; index = next++) replies[index] = await request(index);
  };
  await Promise.all(Array.from({ length: 32 }, work));
  return replies;
}

/** A connection that sends whatever it is given. `reply` is all that came back, once it has closed. */
export function rawConnection({ port }) {
  const socket = createConnection(port, '127.0.0.1');
  let received = '';
  // A server may well hang up on a client that is still sending.
  socket.on('data', (data) => (received += data)).on('error', () => {});
  return { socket, reply: new Promise((resolve) => socket.on('close', () => resolve(received))) };
}

export const head = (route, ...headers) =>
  [`${route} HTTP/1.1`, 'Host: canfield', `Authorization: Bearer ${randomUUID()}`, ...headers, '', ''].join(
    '\r\n',
  );

const TABLES = 'entries tallies players aliases members circles invitations removals barred_names'.split(' ');

export const test = base.extend({
  engine: ['sqlite', { option: true, scope: 'worker' }],
  /** Undefined on SQLite. */
  postgres: [
    async ({ engine }, use) => {
      const postgres = engine === 'postgres' ? await startPostgres() : undefined;
      await use(postgres);
      await postgres?.stop();
    },
    { scope: 'worker' },
  ],
  /** Gives the address of an empty database. */
  newDatabase: [
    ({ postgres }, use) => use(async () => postgres?.create() ?? join(scratch(), 'board.db')),
    { scope: 'worker' },
  ],
  start: async ({ newDatabase }, use) => {
    const servers = [];
    await use(async (options) => {
      const server = await serve({ ...options, db: options?.db ?? (await newDatabase()) });
      servers.push(server);
      return server;
    });
    await Promise.all(servers.map((server) => server.stop()));
  },
  shared: [
    async ({ newDatabase }, use) => {
      const server = await serve({ db: await newDatabase(), flags: ['--rate-limit', '0'] });
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  /** An empty board. Starting a server takes longer than most tests, so only those that would spoil one do it. */
  server: async ({ shared }, use) => {
    await query(
      shared.db,
      ...TABLES.map((table) => `DELETE FROM ${table}`),
      "UPDATE upkeep SET kept_from = ''",
    );
    await use(shared);
  },
});

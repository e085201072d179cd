import { Hono } from 'hono';
import { routePath } from 'hono/route';
import { type ApiFault, takesScores } from '../daily/api.ts';
import { MergeBody, RenameBody, ScoreBody } from './bodies.ts';
import { circlesApi } from './circles-api.ts';
import { bodyOf, caller, type Env, hashIfAny } from './context.ts';
import type { Leaderboard } from './leaderboard.ts';
import { clientOf } from './limits/addresses.ts';
import { Limits, type LimitOptions } from './limits/limits.ts';
import { logFailure } from './log.ts';
import { Refused } from './refused.ts';
import { readDate, readMerge, readName, readPost } from './requests.ts';

export interface ApiOptions extends LimitOptions {
  /** How many trusted proxies stand in front. */
  readonly trustProxy: number;
}

// Any origin may call: there are no cookies, and a player's secret is sent only by their own app.
const HEADERS = {
  'Cache-Control': 'no-store',
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Allow-Headers': 'Authorization, Content-Type',
  'Access-Control-Allow-Methods': 'GET, POST, PATCH, DELETE',
  'Access-Control-Max-Age': '86400',
};

export function leaderboardApi(leaderboard: Leaderboard, options: ApiOptions): Hono<Env> {
  const api = new Hono<Env>();
  api.use((context, next) => {
    for (const [name, value] of Object.entries(HEADERS)) context.env.outgoing.setHeader(name, value);
    return next();
  });
  api.options('*', (context) => context.body(null, 204));
  const limits = new Limits(options);
  api.use(async (context, next) => {
    const socket = context.env.incoming.socket.remoteAddress ?? '';
    const bill = limits.admit(clientOf(socket, context.req.header('X-Forwarded-For'), options.trustProxy));
    context.set('bill', bill);
    await next();
    if (context.error) bill.refundNovelties();
  });

  api.get('/health', async (context) => {
    await leaderboard.checkHealth();
    return context.json({ isHealthy: true });
  });

  api.post('/scores', async (context) => {
    const body = await bodyOf(context, ScoreBody);
    const post = await readPost(body, caller(context), Date.now(), (actions) =>
      context.get('bill').addActions(actions),
    );
    const isNew = await leaderboard.post(post);
    return context.json({ date: post.date, score: post.score }, isNew ? 201 : 200);
  });

  api.get('/boards/:date', async (context) => {
    const asker = hashIfAny(context);
    return context.json(await leaderboard.board(readDate(context.req.param('date'), Date.now()), asker));
  });

  api.get('/boards/:date/records/:id{[0-9]{1,15}}', async (context) => {
    const date = readDate(context.req.param('date'), Date.now());
    if (takesScores(date, Date.now()))
      throw new Refused(403, 'open-date', `Records are kept back while ${date} still takes scores`);
    const record = await leaderboard.recordOf(date, Number(context.req.param('id')));
    if (!record) throw new Refused(404, 'no-entry', 'There is no such entry');
    return context.json({ record });
  });

  api.get('/player', async (context) => context.json(await leaderboard.player(caller(context).hash)));

  api.post('/player/merge', async (context) =>
    context.json(await leaderboard.merge(readMerge(await bodyOf(context, MergeBody), caller(context)))),
  );

  api.patch('/player', async (context) => {
    const name = readName((await bodyOf(context, RenameBody)).name);
    return context.json({ name, entries: await leaderboard.rename(caller(context).hash, name) });
  });

  api.delete('/player', async (context) =>
    context.json({ entries: await leaderboard.remove(caller(context)) }),
  );

  api.route('/circles', circlesApi(leaderboard.circles));

  api.all('*', () => {
    throw new Refused(404, 'no-route', 'There is no such route');
  });

  api.onError((error, context) => {
    if (error instanceof Refused) {
      if (error.retryAfter) context.header('Retry-After', String(error.retryAfter));
      return context.json({ error: error.message, code: error.code } satisfies ApiFault, error.status);
    }
    // The route's pattern, since a path is the caller's own text.
    if (!context.env.incoming.errored) logFailure(`${context.req.method} ${routePath(context)}`, error);
    return context.json(
      { error: 'The leaderboard is having trouble. Try again later', code: 'unavailable' } satisfies ApiFault,
      503,
    );
  });
  return api;
}

// The routes under /api/circles. An invitation travels only in a body, since addresses are logged.
import { Hono } from 'hono';
import { takesScores } from '../daily/api.ts';
import { JoinBody, PreviewBody, RenameCircleBody, RenewalBody, StartCircleBody } from './bodies.ts';
import type { Circles } from './circles.ts';
import { bodyOf, caller, hashIfAny, type Env } from './context.ts';
import { readDate, readEntrant, readName } from './requests.ts';

export function circlesApi(circles: Circles): Hono<Env> {
  const api = new Hono<Env>();

  api.get('/', async (context) => {
    const hash = hashIfAny(context);
    return context.json({ circles: hash ? await circles.of(hash) : [] });
  });

  api.post('/', async (context) => {
    const body = await bodyOf(context, StartCircleBody);
    const entrant = readEntrant(body, caller(context), Date.now());
    return context.json(await circles.start(readName(body.circle), entrant));
  });

  api.post('/preview', async (context) => {
    const { invitation } = await bodyOf(context, PreviewBody);
    return context.json(await circles.preview(invitation, hashIfAny(context)));
  });

  api.post('/join', async (context) => {
    const body = await bodyOf(context, JoinBody);
    const entrant = readEntrant(body, caller(context), Date.now());
    return context.json(await circles.join(body.invitation, entrant));
  });

  api.get('/:circle/boards/:date', async (context) => {
    const { circle, date } = context.req.param();
    return context.json(
      await circles.board({ caller: caller(context), circle, date: readDate(date, Date.now()) }),
    );
  });

  api.get('/:circle/boards/:date/records/:member{[0-9]{1,15}}', async (context) => {
    const { circle, date, member } = context.req.param();
    const visit = { caller: caller(context), circle, date: readDate(date, Date.now()) };
    const record = await circles.record(visit, Number(member), takesScores(visit.date, Date.now()));
    return context.json({ record });
  });

  api.patch('/:circle', async (context) => {
    const body = await bodyOf(context, RenameCircleBody);
    const date = readDate(body.date, Date.now());
    const visit = { caller: caller(context), circle: context.req.param('circle'), date };
    return context.json(await circles.rename(readName(body.circle), visit));
  });

  api.post('/:circle/renew', async (context) => {
    const body = await bodyOf(context, RenewalBody);
    const visit = {
      caller: caller(context),
      circle: context.req.param('circle'),
      date: readDate(body.date, Date.now()),
    };
    return context.json(await circles.renew({ ...body, ...visit }));
  });

  api.delete('/:circle/membership', async (context) =>
    context.json({ circles: await circles.leave(caller(context).hash, context.req.param('circle')) }),
  );

  return api;
}

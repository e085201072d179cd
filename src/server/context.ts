// What the API's routes take from a request.
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import type { InferOutput } from 'valibot';
import { type BodySchema, parseBody } from './bodies.ts';
import type { Caller } from './caller.ts';
import { hashOf } from './digests.ts';
import type { Bill } from './limits/limits.ts';
import { readBody } from './read-body.ts';
import { readSecret } from './requests.ts';

export type Env = { Bindings: HttpBindings; Variables: { bill: Bill } };

export async function bodyOf<Schema extends BodySchema>(
  context: Context<Env>,
  schema: Schema,
): Promise<InferOutput<Schema>> {
  const body = await readBody(context.env.incoming);
  context.get('bill').addBytes(body.length);
  return parseBody(schema, body.toString());
}

export function caller(context: Context<Env>): Caller {
  const secret = readSecret(context.req.header('Authorization'));
  return { secret, hash: hashOf(secret), add: (novelty) => context.get('bill').addNovelty(novelty) };
}

/** For a route that answers without a secret too. */
export const hashIfAny = (context: Context<Env>): string | undefined =>
  context.req.header('Authorization') ? caller(context).hash : undefined;

import { fileURLToPath } from 'node:url';
import { Leaderboard } from '../server/leaderboard.ts';
import { messageOf } from '../words/prose.ts';
import { locationOf, noWords } from './operator-options.ts';
import { type Flags, setting, wholeNumber } from './options.ts';

export async function serve(words: string[], flags: Flags): Promise<number> {
  noWords(words, 'serve');
  const rateLimit = wholeNumber(
    setting(flags['rate-limit'], 'CANFIELD_RATE_LIMIT', '1200'),
    'The rate limit',
    0,
    1e9,
  );
  // Whoever turns the rate limit off may have every player behind one address.
  const allowance = setting(flags.allowance, 'CANFIELD_ALLOWANCE', rateLimit === 0 ? '0' : '400');
  const options = {
    port: wholeNumber(setting(flags.port, 'PORT', '8080'), 'The port', 0, 65535),
    host: setting(flags.host, 'HOST', '127.0.0.1'),
    rateLimit,
    allowance: wholeNumber(allowance, 'The allowance', 0, 1e9),
    trustProxy: wholeNumber(
      setting(flags['trust-proxy'], 'CANFIELD_TRUST_PROXY', '0'),
      'The number of proxies',
      0,
      16,
    ),
    root: fileURLToPath(new URL('../app', import.meta.url)),
  };
  const { startServer } = await import('../server/server.ts');
  const leaderboard = await Leaderboard.open(locationOf(flags));
  try {
    const told = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
    const server = await startServer(leaderboard, options).catch((cause: unknown) => {
      const taken = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE';
      throw new Error(
        taken ? `Port ${options.port} is in use. Choose another with --port or PORT` : messageOf(cause),
        { cause },
      );
    });
    const host = ['127.0.0.1', '0.0.0.0', '::'].includes(options.host)
      ? 'localhost'
      : options.host.replace(/.*:.*/, '[$&]');
    console.log(`Canfield is at http://${host}:${server.port}/`);
    await told;
    await server.stop();
    return 0;
  } finally {
    await leaderboard.close();
  }
}

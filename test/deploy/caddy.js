// A real Caddy on the loopback address, with the manual's Caddyfile. For `localhost` it issues its own certificate.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { locateCaddy } from '../../scripts/find-servers.js';
import { freePort, scratch } from '../support/servers.js';

/** Puts it in front of a running `canfield serve`. `authority` is the certificate that its own descends from. */
export async function caddy(server) {
  const program = locateCaddy();
  if (!program) throw new Error('These tests need Caddy. On Debian: sudo apt-get install caddy');
  const [cwd, port] = [scratch(), await freePort()];
  const site = /```caddyfile\n(.*?)```/s
    .exec(readFileSync('docs/deploying.md', 'utf8'))[1]
    .replace('canfield.example.org', `localhost:${port}`)
    .replace(':8080', `:${server.port}`);
  const keptToItself = [
    'admin off',
    'default_bind 127.0.0.1',
    'skip_install_trust',
    'auto_https disable_redirects',
  ];
  writeFileSync(join(cwd, 'Caddyfile'), `{\n${keptToItself.join('\n')}\n}\n${site}`);
  const child = spawn(program, ['run'], {
    cwd,
    env: { ...process.env, XDG_DATA_HOME: cwd, XDG_CONFIG_HOME: cwd },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  const lines = [];
  await new Promise((resolve, reject) =>
    createInterface(child.stderr)
      .on('line', (line) => (line.includes('releasing lock') ? resolve() : lines.push(line)))
      .on('close', () => reject(new Error(lines.join('\n')))),
  );
  return {
    url: `https://localhost:${port}/`,
    authority: readFileSync(join(cwd, 'caddy/pki/authorities/local/root.crt')),
    stop: () => (child.kill('SIGKILL'), exited),
  };
}

// Debian's nginx on the loopback address, set up as the manual says, less the certificate.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { installPackages, onPath } from '../../scripts/find-browser.js';
import { freePort, scratch } from '../support/servers.js';

function findNginx() {
  const find = () => onPath(['nginx']) ?? ['/usr/sbin/nginx'].find(existsSync);
  const found = find() ?? (installPackages('nginx') ? find() : undefined);
  if (!found) throw new Error('These tests need nginx. On Debian: sudo apt-get install nginx');
  return found;
}

/** Puts a proxy in front of a running `canfield serve`. */
export async function proxy(server) {
  const [folder, port] = [scratch(), await freePort()];
  const site = /```nginx\n(.*?)```/s
    .exec(readFileSync('docs/proxies.md', 'utf8'))[1]
    .replace(':8080', `:${server.port}`)
    .replace('443 ssl', `127.0.0.1:${port}`)
    .replace(/ssl_.*/g, '');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  // One process, so that it runs as this user, and ends with one signal.
  const config = `daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}
    http { access_log off; ${temporary.join(' ')} ${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), config);
  const child = spawn(findNginx(), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  // It names its event method only once its port is open.
  const [line] = await once(createInterface(child.stderr), 'line');
  if (!line.includes('event method')) throw new Error(line);
  return { url: `http://127.0.0.1:${port}/`, stop: () => (child.kill(), exited) };
}

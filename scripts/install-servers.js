// A step of `npm run test:servers`: installs Debian's PostgreSQL and Caddy, where they are missing.
import { installPackages } from './find-browser.js';
import { locateCaddy, locatePostgres } from './find-servers.js';

const missing = [!locatePostgres() && 'postgresql', !locateCaddy() && 'caddy'].filter(Boolean).join(' ');
if (missing && !installPackages(missing)) {
  console.error(`These tests need more programs on PATH. On Debian: sudo apt-get install ${missing}`);
  process.exitCode = 1;
}

import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { CHROME_FLAGS, findChrome } from './scripts/find-browser.js';

export default {
  files: 'test/**/*.test.js',
  nodeResolve: { exportConditions: ['production'] },
  plugins: [esbuildPlugin({ ts: true, target: 'esnext', tsconfig: 'tsconfig.json' })],
  browsers: [chromeLauncher({ launchOptions: { executablePath: findChrome(), args: CHROME_FLAGS } })],
  // A page behind another counts as hidden, and the solver rests in a hidden page.
  concurrency: 1,
  testFramework: { config: { timeout: 60_000 } },
};

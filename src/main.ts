import './app/install-prompt.ts';
import { starting } from './app/starting.ts';
import { CanfieldApp } from './ui/canfield-app.ts';
import './ui/theme.css';

async function loadTheRest(root: CanfieldApp): Promise<void> {
  const { app } = root;
  try {
    const [{ startExtras }] = await Promise.all([import('./ui/extras.ts'), app.loadServices()]);
    startExtras(root);
  } catch {
    const reload = { label: 'Reload', run: (): void => location.reload() };
    app.notices.show({
      text: 'Part of the app did not load. You can play on; reload when you are online.',
      choices: [reload],
    });
  }
}

void starting.then((app) => {
  const root = new CanfieldApp(app);
  // The frame that shows the first cards comes before anything else is fetched.
  root.addEventListener(
    'table-dealt',
    () => requestAnimationFrame(() => setTimeout(() => void loadTheRest(root))),
    { once: true },
  );
  document.body.append(root);
});

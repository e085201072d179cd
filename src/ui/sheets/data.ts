import { html, nothing } from 'lit';
import { localDay } from '../../daily/dates.ts';
import { counted, messageOf } from '../../engine/text.ts';
import { readBackup } from '../../storage/backup-file.ts';
import { eraseAll, exportBackup, importBackup } from '../../storage/backup.ts';
import { toStored } from '../../storage/stored-game.ts';
import { button, type Sheet } from './sheet.ts';

/** Long enough for a browser to have started the download. */
const LINK_LIFE_MS = 60_000;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

export const data: Sheet = ({ app: { archive }, leaderboard, attempt, redraw }) => {
  let asking = false;
  let withEntries = true;
  const ask = (value: boolean) => (): void => {
    asking = value;
    redraw();
  };
  const busy = (work: () => Promise<string>): void => {
    attempt(() => 'Working…');
    attempt(work);
  };
  const save = async (): Promise<string> => {
    await archive.flush();
    const backup = await exportBackup(archive.connection, [...archive.unsaved].map(toStored), Date.now());
    download(`canfield-${localDay(Date.now())}.json`, JSON.stringify(backup));
    return `Exported ${counted(backup.games.length, 'game')}.`;
  };
  const load = async (file: File): Promise<string> => {
    try {
      const backup = await readBackup(file);
      await archive.flush();
      const { added, updated } = await importBackup(archive.connection, backup);
      archive.announce('stale');
      return `Imported: ${counted(added, 'game')} added, ${updated} brought up to date.`;
    } catch (cause) {
      throw new Error(`Nothing was imported. ${messageOf(cause) || 'Storage is full'}`, { cause });
    }
  };
  const picked = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) busy(() => load(file));
    input.value = '';
  };
  const erase = async (): Promise<string> => {
    if (leaderboard.identity && withEntries) await leaderboard.leave();
    await archive.flush();
    await eraseAll(archive.connection);
    archive.announce('erased');
    return 'Erased.';
  };
  const renderQuestion = (): unknown => html`
    <p class="fault">Erase every game, result and setting on this device? This cannot be undone.</p>
    ${
      leaderboard.identity
        ? html`<label class="row"
            ><span>Remove my leaderboard entries too</span
            ><input
              type="checkbox"
              role="switch"
              .checked=${withEntries}
              @change=${() => (withEntries = !withEntries)}
          /></label>`
        : nothing
    }
    <div class="actions">
      ${button('Keep my data', ask(false))} ${button('Erase everything', () => busy(erase), 'danger')}
    </div>
  `;
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    hidden: true,
    onchange: picked,
  });
  return {
    title: 'Your data',
    render: () => html`
      <p>
        A backup is one file with your games, results, settings and leaderboard identity. Importing it adds to
        what is here and doubles nothing.
      </p>
      <div class="actions">
        ${button('Export a backup', () => busy(save))} ${button('Import a backup', () => input.click())}
        ${input}
      </div>
      <h3>Erase</h3>
      ${asking ? renderQuestion() : html`<div class="actions">${button('Erase my data', ask(true), 'danger')}</div>`}
    `,
  };
};

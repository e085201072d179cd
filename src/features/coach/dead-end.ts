import type { Choice } from '../../play/navigation/notices.ts';
import type { DeadEndHelp } from '../../play/navigation/slots.ts';
import type { Needs } from '../../play/play.ts';
import { QUICK_SEARCH_MS, type Slip } from '../../solver/client/analysis.ts';
import { unlessFault } from '../../solver/client/solver-client.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import type { Assistance } from './assistance.ts';
import type { Questions } from './questions.ts';
import { wayBack } from './way-back.ts';

/** The notice waits no longer than this for the way back, and then goes up without it. */
const PATIENCE_MS = 6000;

/** What the coach adds to the notice that there are no more moves: the way back, and the review. */
export class DeadEndCoach {
  /** The last winnable step, while the player has been told of it. */
  #told?: number;

  constructor(
    private readonly needs: Needs<'attempts' | 'navigation' | 'notices' | 'table'>,
    private readonly questions: Questions,
    private readonly assistance: Assistance,
  ) {
    const { table } = needs;
    table.listen(({ kind }) => {
      if (kind === 'opened') this.#told = undefined;
      // Undoing as far by hand is the same help as the button.
      if (this.#told === undefined || table.game.steps.length > this.#told) return;
      this.#told = undefined;
      assistance.noteGiven();
    });
  }

  /** Finds what there is to offer. Resolves once it is known, so that no button moves under the thumb. */
  async help(stop: AbortSignal): Promise<DeadEndHelp | undefined> {
    const { attempts, navigation, table } = this.needs;
    const { game } = table;
    if (attempts.guards(table.live) || table.live.isBlank) return undefined;
    const slip = game.rules.undo ? await this.#findSlip(stop) : undefined;
    return () => {
      // Where no move could have won, nothing went wrong, and the review is not stressed.
      const wasHopeless = slip?.firstLost === 0;
      const review: Choice = {
        label: wasHopeless ? t`Review` : t`See what went wrong`,
        isAside: wasHopeless,
        run: () => navigation.open({ name: 'review', game, date: table.live.details.date, agreed: true }),
      };
      const back =
        slip && (wasHopeless || slip.lastWinnable >= 0)
          ? wayBack(slip, this.questions.analysis, this.needs, this.assistance)
          : undefined;
      if (back?.choice) this.#told = slip?.lastWinnable;
      return { text: back?.text, choices: back?.choice ? [review, back.choice] : [review] };
    };
  }

  /** What Hint says at a dead end. It asks the adviser nothing, and so marks nothing. */
  async remind(): Promise<void> {
    const { notices, table } = this.needs;
    if (!this.assistance.isAllowed()) return;
    const help = await this.questions.about(
      (stop) => this.help(stop),
      () => false,
    );
    if (!help && !table.live.isBlank) return;
    const { text, choices } = help?.() ?? {};
    notices.show({
      text: sentences(t`No more moves, however the stock is turned.`, text),
      choices,
    });
  }

  #findSlip(stop: AbortSignal): Promise<Slip | undefined> {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
    stop.addEventListener('abort', () => patience.abort());
    return this.questions.analysis
      .findSlip(this.needs.table.game.positions, patience.signal, QUICK_SEARCH_MS)
      .catch(unlessFault)
      .finally(() => clearTimeout(timer));
  }
}

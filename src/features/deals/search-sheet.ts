import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Grade } from '../../engine/grades.ts';
import type { Needs } from '../../play/play.ts';
import { actions, busy, button } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';
import { numeral } from '../../words/numbers.ts';
import { sentences } from '../../words/prose.ts';
import { gradeName } from '../../words/rule-names.ts';
import { type DealFinder, MOST_TRIED } from './deal-finder.ts';
import { meaningOf, noWins } from './grade-words.ts';

/** Looks for a graded deal of a mix, to take the place of the random one under it. Closing it keeps that one. */
@customElement('search-sheet')
export class SearchSheet extends Sheet {
  @state() private progress?: { grade: Grade; tried: number };
  /** Why there will be no graded deal. */
  @state() private outcome = '';
  readonly #stop = new AbortController();

  constructor(
    private readonly needs: Needs<'dealer' | 'gradedDeals' | 'navigation' | 'session' | 'table'>,
    private readonly finder: DealFinder,
    wanted: Grade,
    private readonly closed: () => void,
  ) {
    super();
    this.#search(wanted).catch(() => (this.outcome = t`The search stopped, so this deal may have no win.`));
  }

  get heading(): string {
    return t`Finding a deal`;
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop.abort();
    this.closed();
  }

  protected renderBody(): TemplateResult {
    const { navigation } = this.needs;
    const { outcome, progress } = this;
    const keep = (): void => navigation.close();
    if (outcome || !progress)
      return html`<p role="alert">${outcome}</p>
        ${actions(
          button(t`Change the rules`, () => navigation.set([{ name: 'own-rules' }]), 'primary'),
          button(t`Play any deal`, keep),
        )}`;
    const { grade, tried } = progress;
    return html`<p>
        ${sentences(t`Looking for a ${gradeName(grade)} deal under these rules.`, meaningOf(grade))}
      </p>
      ${busy(t`Deals tried: ${numeral(tried)}`, tried / MOST_TRIED[grade])}
      ${actions(button(t`Skip, and play any deal`, keep))}`;
  }

  async #search(wanted: Grade): Promise<void> {
    const { dealer, gradedDeals, session, table } = this.needs;
    const { live } = table;
    const { id } = live.game.rules;
    for (let next; (next = gradedDeals.gradeFor(id, wanted));) {
      const grade = next;
      if (gradedDeals.left(id, grade) > 0) {
        if (table.live === live && live.isBlank) session.switchTo(dealer.fresh(id, wanted));
        return;
      }
      const hear = (tried: number): void => void (this.progress = { grade, tried });
      await this.finder.findOne(id, grade, { stop: this.#stop.signal, hear });
    }
    this.outcome = noWins();
  }
}

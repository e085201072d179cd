import { type Signal, signal } from '@preact/signals-core';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { addDays, type Day, FIRST_DAY } from '../../daily/dates.ts';
import { isAtFormerDeal } from '../../daily/deals.ts';
import { type Par, parOf } from '../../daily/pars.ts';
import type { LiveGame } from '../../play/game/live-game.ts';
import type { Needs } from '../../play/play.ts';
import { type Attempt, isOver } from '../../storage/attempts.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { actions, button } from '../../ui/kit/controls.ts';
import '../../ui/kit/figure-tiles.ts';
import '../../ui/kit/more-below.ts';
import { LOW_SCREEN } from '../../ui/kit/screens.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import '../../ui/kit/step-bar.ts';
import { t } from '../../words/language.ts';
import { dotted, sentences } from '../../words/prose.ts';
import { dayName } from '../../words/times.ts';
import type { AdviserScore, AdviserScores } from './adviser-scores.ts';
import { againstPar, asksForWin, gradeText } from './par.ts';
import { resultLines } from './result-lines.ts';
import { type Streak, streakOf, streakOn } from './streak.ts';

export type DailySheetNeeds = Needs<
  'attempts' | 'dealer' | 'games' | 'navigation' | 'session' | 'slots' | 'today'
>;

function parNote(par?: Par): string {
  if (!par) return '';
  if (asksForWin(par)) return t`Most simulated ordinary players win this deal, so any win makes par.`;
  return par.isRaised
    ? t`Most simulated ordinary players get no card home in this deal, so one card makes par.`
    : t`Par is the middle score of simulated ordinary players in this deal.`;
}

function adviserNote(score?: AdviserScore): string {
  if (score === 'working') return t`The adviser is playing this deal.`;
  if (score === 'failed') return t`The adviser stopped, so its score is not known.`;
  return score === undefined
    ? ''
    : t`The adviser is the coach, playing with no undo and no sight of hidden cards.`;
}

/** One date's result, streak and board. */
@customElement('daily-sheet')
export class DailySheet extends Sheet {
  readonly date: Signal<Day>;

  static styles = [
    Sheet.styles,
    css`
      /* Nothing may move under a thumb when a reply comes. So the sheet is as high as it can be, whatever it holds; what
         the server sends scrolls in the room left between the controls; and all else that changes comes after them. */
      :host {
        height: 100vh;
        --least-tile: 3.9rem;
      }
      .body {
        flex: 1;
        padding-top: 0;
        container-type: size;
      }
      .page {
        display: flex;
        flex-direction: column;
        min-height: calc(100cqh - 40px);
      }
      .standing {
        display: flex;
        flex-wrap: wrap;
        justify-content: space-between;
        gap: 0 12px;
        margin: -2px 0 0;
      }
      b {
        color: var(--ink);
      }
      .boards {
        display: flex;
        flex: 1 0 10rem;
        flex-direction: column;
        margin-top: 10px;
        border-block: 1px solid var(--rule);
        contain: size;
      }
      /* Room for the whole of the way onto the board. */
      .boards:not(:last-child) {
        flex-basis: 13.75rem;
      }
      .boards > div {
        flex: 1;
        overflow-y: auto;
        scroll-padding-bottom: 26px;
      }
      .action {
        padding-inline: 10px;
      }
      @media ${LOW_SCREEN} {
        .page {
          display: grid;
          grid-template: 1fr auto / 1fr 1fr;
          column-gap: 32px;
        }
        .boards {
          grid-area: 1 / 2 / span 2;
          min-height: 10rem;
          margin: 0;
          border-top: 0;
        }
      }
    `,
  ];

  constructor(
    private readonly needs: DailySheetNeeds,
    private readonly adviser: AdviserScores,
    date: Day,
  ) {
    super();
    this.date = signal(date);
  }

  get heading(): string {
    return t`Daily deal`;
  }

  protected renderBody(): TemplateResult {
    const { adviser, runTask } = this;
    const date = this.date.value;
    const { attempts, navigation, slots, today } = this.needs;
    const result = attempts.on(date);
    const par = parOf(date, result?.deal);
    const streak = streakOf(attempts.all, today.date);
    const step = (label: string, days: number, isPossible: boolean): object => ({
      label,
      run: isPossible ? (): unknown => (this.date.value = addDays(date, days)) : undefined,
    });
    return html`
      <div class="page">
        <div>
          <step-bar
            label=${dayName(date, { weekday: 'short', month: 'short', day: 'numeric' })}
            .previous=${step(t`Previous day`, -1, date > FIRST_DAY)}
            .next=${step(t`Next day`, 1, date < today.date)}
          >
            <button aria-label=${t`Calendar`} @click=${() => navigation.open({ name: 'calendar', date })}>
              ${icon(ICONS.daily)}
            </button>
          </step-bar>
          <figure-tiles .figures=${this.#figures(streak, par, result)}></figure-tiles>
          ${this.#renderStanding(streak, par, result)} ${this.#renderNote(streak)}
          ${result && isAtFormerDeal(result) ? html`<p class="soft">${t`An older version of the app dealt you your cards. This date now has another deal.`}</p>` : nothing}
          ${isOver(result) ? nothing : this.#renderPlay(result)}
        </div>
        <div class="boards">
          <div tabindex="0" role="group" aria-label=${t`Leaderboard`}>
            ${slots.dayBoards.entries.map((panel) => panel(date, runTask))}
          </div>
          <more-below></more-below>
        </div>
        ${result && isOver(result) ? this.#renderActions(result) : nothing}
      </div>
      ${slots.dayFooter.entries.map((panel) => panel(date, runTask))}
      <p class="soft">${sentences(parNote(par), adviserNote(adviser.on(date)))}</p>
    `;
  }

  #figures({ current, awaits }: Streak, par?: Par, result?: Attempt): object {
    const score = this.adviser.on(this.date.value) ?? '–';
    return {
      [result?.status === 'won' ? t`Won` : t`Your score`]: result && isOver(result) ? result.score : '–',
      [t`Par`]: par?.points ?? '–',
      [t`Adviser`]: score === 'working' ? '…' : score === 'failed' ? '?' : score,
      [t`Day streak`]: this.needs.attempts.isWhole && (current > 0 || !awaits) ? current : '–',
    };
  }

  #renderStanding({ best }: Streak, par?: Par, result?: Attempt): TemplateResult {
    const outcome = par && result && isOver(result) ? againstPar(result, par) : '';
    const facts = dotted(par ? gradeText(par) : t`No par`, result?.onTheDay === false && t`caught up`);
    return html`<p class="standing soft">
      <span><b>${outcome}</b>${(outcome && ' · ') + facts}</span>
      <span>${this.needs.attempts.isWhole ? t`Best streak ${best}` : nothing}</span>
    </p>`;
  }

  #renderNote({ awaits }: Streak): unknown {
    const { attempts, today } = this.needs;
    if (!attempts.isWhole)
      return html`<p class="fault">
        ${t`Your earlier days cannot be read while storage is not available.`}
      </p>`;
    if (awaits) {
      const [note, finish] =
        awaits === addDays(today.date, -1)
          ? [
              t`Yesterday’s attempt is still open. Finish it, and it counts for your streak.`,
              t`Finish yesterday’s`,
            ]
          : [
              t`Your attempt of ${dayName(awaits)} is still open. Finish it, and it counts for your streak.`,
              t`Finish it`,
            ];
      return html`<p>${note}</p>
        ${awaits === this.date.value ? nothing : actions(button(finish, () => this.#play(awaits)))}`;
    }
    if (attempts.isOver(this.date.value)) return nothing;
    return html`<p class="soft">
      ${t`The same deal for everyone, under the Medium rules. Your first attempt counts, and the coach is off until it is over.`}
    </p>`;
  }

  #renderPlay(begun?: Attempt): TemplateResult {
    const date = this.date.value;
    const label = begun
      ? t`Continue`
      : date === this.needs.today.date
        ? t`Play today’s deal`
        : t`Catch up, unranked`;
    return actions(button(label, () => this.#play(date), 'primary'));
  }

  #renderActions(result: Attempt): TemplateResult {
    const { attempts, dealer, navigation, session } = this.needs;
    const withGame = (use: (live: LiveGame) => void) => (): void =>
      this.runTask(async () => use(await this.needs.games.loadOrFail(result.id)));
    const review = ({ game }: LiveGame): void => navigation.open({ name: 'review', game, date: result.date });
    return actions(
      button(t`Share`, () => this.sharer.share(resultLines(result, streakOn(attempts.all, result.date)))),
      navigation.knows('review') ? button(t`Review`, withGame(review)) : nothing,
      button(
        t`Practise`,
        withGame((live) => session.switchTo(dealer.again(live))),
      ),
    );
  }

  #play(date: Day): void {
    this.runTask(() => this.needs.session.follow({ kind: 'daily', date }));
  }
}

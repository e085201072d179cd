import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Day } from '../../daily/dates.ts';
import type { Attempt } from '../../storage/attempts.ts';
import { KeepFresh } from '../../ui/kit/keep-fresh.ts';
import { Panel } from '../../ui/kit/panel.ts';
import type { TaskRunner } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';
import './board-panel.ts';
import './doubt-panel.ts';
import type { Leaderboard } from './leaderboard.ts';
import './posting-panel.ts';
import './return-panel.ts';

/** The leaderboard's part in a date's sheet: the way onto the board, and the board. */
@customElement('day-panel')
export class DayPanel extends Panel {
  @property({ attribute: false }) leaderboard!: Leaderboard;
  @property() date: Day = '';
  @property({ attribute: false }) result?: Attempt;
  @property({ attribute: false }) runTask!: TaskRunner;
  /** One question at a time: the way onto the board gives way to one about the account. */
  @property({ type: Boolean }) givesWay = false;
  #boardIsFor?: string;

  static styles = [
    Panel.styles,
    css`
      h3 {
        margin: 10px 0 0;
      }
      @container (max-height: 496px) {
        h3 {
          display: none;
        }
      }
    `,
  ];

  constructor() {
    super();
    new KeepFresh(this, () => this.leaderboard.refresh(this.date));
  }

  /** The board is fetched again whenever the player's place on it may have changed, here or in another tab. */
  protected willUpdate(): void {
    const { date, leaderboard, result } = this;
    const [before, { identity }] = [this.#boardIsFor, leaderboard];
    this.#boardIsFor = [
      date,
      result?.post?.state,
      identity?.name,
      identity?.others.length,
      leaderboard.returned?.secret,
    ].join();
    if (before && before !== this.#boardIsFor) void leaderboard.show(date);
  }

  render(): TemplateResult {
    const { date, leaderboard, runTask } = this;
    const result = this.givesWay && leaderboard.identity ? undefined : this.result;
    return html`<h3>${t`Leaderboard`}</h3>
      <return-panel .leaderboard=${leaderboard} .runTask=${runTask}></return-panel>
      <doubt-panel .leaderboard=${leaderboard} .runTask=${runTask}></doubt-panel>
      <posting-panel .leaderboard=${leaderboard} .result=${result} .runTask=${runTask}></posting-panel>
      <board-panel .leaderboard=${leaderboard} .date=${date}></board-panel>`;
  }
}

import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Day } from '../../daily/dates.ts';
import { row } from '../../ui/kit/controls.ts';
import { KeepFresh } from '../../ui/kit/keep-fresh.ts';
import { Panel } from '../../ui/kit/panel.ts';
import { t } from '../../words/language.ts';
import { dotted } from '../../words/prose.ts';
import { lastSeen } from '../../words/times.ts';
import { noLongerKept } from '../leaderboard/index.ts';
import type { Circles } from './circles.ts';
import type { SeenCircle } from './repository.ts';
import { CIRCLE_ICON } from './routes.ts';
import { standings } from './standings.ts';
import { noLongerIn, turnout } from './wording.ts';

/** The player's circles with their place on a date. With no server, nothing. */
@customElement('circles-panel')
export class CirclesPanel extends Panel {
  @property({ attribute: false }) circles!: Circles;
  @property() date: Day = '';
  @property({ type: Boolean }) listOnly = false;

  static styles = [
    Panel.styles,
    css`
      /* One line each, so that a reply changes no row's height. */
      .row span,
      small {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    `,
  ];

  readonly #fresh = new KeepFresh(this, () => this.circles.refresh(this.date));

  protected willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && changed.has('date')) queueMicrotask(() => void this.#fresh.now());
  }

  render(): unknown {
    const { circles, date } = this;
    const { navigation } = circles.needs;
    if (!circles.isOffered) return nothing;
    return [
      circles.on(date).map((seen) => {
        const { id, name } = seen.board;
        const open = (): void => navigation.open({ name: 'circleBoard', id, date });
        return row(CIRCLE_ICON, html`<bdi>${name}</bdi>`, open, this.#place(seen));
      }),
      this.listOnly ? nothing : circles.gone.map((name) => html`<p class="soft">${noLongerIn(name)}</p>`),
    ];
  }

  #place(seen: SeenCircle): string {
    const { date, members, isPruned } = seen.board;
    if (this.circles.isStale(seen) || date !== this.date) return lastSeen(seen.seenAt);
    if (isPruned) return noLongerKept();
    const own = standings(members, 'score').find(({ you }) => you);
    return dotted(own && t`You are number ${own.rank}`, turnout(members));
  }
}

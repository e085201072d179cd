import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { rulesOf } from '../../engine/house-rules.ts';
import { isOffered } from '../../engine/mixes.ts';
import type { Principle } from '../../engine/principles.ts';
import type { RulesId } from '../../engine/rules.ts';
import { gradeOf, type Origin } from '../../storage/stored-game.ts';
import type { Summary } from '../../storage/summaries.ts';
import { ICONS } from '../../ui/icons.ts';
import { actions, button, row } from '../../ui/kit/controls.ts';
import { rulesPicker } from '../../ui/kit/rules-picker.ts';
import { LARGE_SCREEN } from '../../ui/kit/screens.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';
import { dotted, withFullStop } from '../../words/prose.ts';
import { gradeName } from '../../words/rule-names.ts';
import { summarise } from '../../words/rules.ts';
import { moment } from '../../words/times.ts';
import type { OwnMistake } from '../review/repository.ts';
import { renderCommonestMistake } from './commonest-mistake.ts';
import './figures-panel.ts';
import { wasWon } from './statistics.ts';

/** The player's finished games. */
export interface History {
  /** How many each game had, as far as they have been counted. A view that reads it follows it. */
  readonly mistakes: ReadonlyMap<string, number>;
  readonly latestMistakes: readonly OwnMistake[];
  summaries(): Promise<Summary[]>;
  review(id: string): Promise<void>;
  readonly openLesson: (principle: Principle) => void;
}

const PAGE = { first: 20, more: 100 };

function kindOf(origin: Origin): string | undefined {
  const grade = gradeOf(origin);
  const kinds: Partial<Record<Origin, string>> = {
    daily: t`daily`,
    'catch-up': t`catch-up`,
    practice: t`practice`,
    lesson: t`guided`,
  };
  return grade ? String(gradeName(grade)) : kinds[origin];
}

@customElement('statistics-sheet')
export class StatisticsSheet extends Sheet {
  @state() private rules: RulesId;
  @state() private summaries?: Summary[];
  @state() private shown = PAGE.first;
  /** Those of the chosen rule set. */
  #games?: Summary[];

  /** Every rule set that has a game, the last played first. */
  #played: RulesId[];

  readonly isWide = true;

  static styles = [
    Sheet.styles,
    css`
      /* As tall as a sheet can be, so that the picker stays put while figures come and go. */
      :host {
        height: 100vh;
      }
      /* With no game at all there is nothing to come. The picker is at the foot, which stays where it is. */
      :host([blank]) {
        height: auto;
      }
      @media ${LARGE_SCREEN} {
        :host([blank]) {
          height: 100vh;
        }
      }
    `,
  ];

  constructor(
    private readonly history: History,
    rules: RulesId,
  ) {
    super();
    this.rules = rules;
    this.#played = [rules];
    this.runTask(async () => void (this.summaries = await history.summaries()));
  }

  get heading(): string {
    return t`Statistics`;
  }

  protected willUpdate(changed: PropertyValues): void {
    if (!changed.has('rules') && !changed.has('summaries')) return;
    this.#games = this.summaries?.filter(({ rules }) => rules === this.rules);
    this.#played = [
      ...new Set([...this.#played, ...(this.summaries ?? []).map(({ rules }) => rules).reverse()]),
    ];
    this.shown = PAGE.first;
    this.toggleAttribute('blank', this.summaries?.length === 0);
  }

  protected renderBody(): unknown {
    const { shown } = this;
    const games = this.#games;
    if (!games) return nothing;
    return [
      isOffered(this.rules)
        ? nothing
        : html`<p class="soft">${withFullStop(summarise(rulesOf(this.rules)))}</p>`,
      html`<figures-panel .games=${games} .mistakes=${this.history.mistakes}></figures-panel>`,
      renderCommonestMistake(this.history.latestMistakes, this.rules, this.history.openLesson),
      games.length > 0 ? html`<h3>${t`History`}</h3>` : nothing,
      html`<div class="columns">
        ${games
          .slice(-shown)
          .reverse()
          .map((summary) => this.#renderGame(summary))}
      </div>`,
      games.length > shown ? actions(button(t`Show more`, () => (this.shown += PAGE.more))) : nothing,
    ];
  }

  protected renderFoot(): unknown {
    return rulesPicker(this.rules, this.#played, (id) => (this.rules = id));
  }

  #renderGame(summary: Summary): unknown {
    const { id, origin, assisted, endedAt, score } = summary;
    const result = wasWon(summary) ? t`Won with ${score} points` : t`Ended with ${score} points`;
    const notes = dotted(moment(endedAt), kindOf(origin), assisted && t`assisted`);
    return row(ICONS.play, result, () => this.runTask(() => this.history.review(id)), notes);
  }
}

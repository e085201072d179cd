import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { type Course, courseFor, COURSES, type Principle, principlesFor } from '../../engine/principles.ts';
import type { Needs } from '../../play/play.ts';
import { ICONS } from '../../ui/icons.ts';
import { row } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { plural, t } from '../../words/language.ts';
import { numeral } from '../../words/numbers.ts';
import { principleName } from '../../words/principles.ts';
import { fullName, listName } from '../../words/rule-names.ts';
import { type Progress, toSolve } from './progress.ts';

export const dueText = (count: number): string => plural(count, '1 to try again', t`${count} to try again`);

/** How Medium's lessons add up. The measured pupil counts the same, in `solver/course/count.ts`. */
function renderCount(): TemplateResult {
  const lines: [points: number, what: string][] = [
    [4, t`a card out of the reserve`],
    [2, t`a card home`],
    [1, t`a card that can then play`],
    [1, t`more, if it goes home or lets the reserve or a pile move`],
    [-1, t`a place lost to a card that needs it`],
    [-1, t`each move`],
  ];
  return html`<p class="soft">
      ${t`To choose a move in a game, look two moves ahead, and add these up. They are a rule of thumb, and not your score.`}
    </p>
    <dl class="soft">
      ${lines.map(
        ([points, what]) =>
          html`<dt><bdi>${numeral(points, { signDisplay: 'always' })}</bdi></dt>
            <dd>${what}</dd>`,
      )}
    </dl>`;
}

/** The rules, the player's mistakes that have come back, and each game's course. */
@customElement('learn-sheet')
export class LearnSheet extends Sheet {
  readonly isWide = true;

  static styles = [
    Sheet.styles,
    css`
      ol {
        margin: 0;
        padding: 0;
        list-style: none;
      }
      .number {
        display: grid;
        flex: none;
        place-items: center;
        width: 1.75em;
        height: 1.75em;
        border: 1px solid var(--rule);
        border-radius: 50%;
        color: var(--accent);
        font-size: 0.85em;
      }
      .done .number {
        background: var(--accent);
        color: var(--on-accent);
      }
      .pips {
        display: grid;
        flex: none;
        grid-template-columns: repeat(4, auto);
        gap: 3px;
      }
      .pips b {
        width: 6px;
        height: 6px;
        border-radius: 50%;
        background: var(--line);
      }
      .pips .solved {
        background: var(--accent);
      }
      dl {
        display: grid;
        grid-template-columns: auto 1fr;
        column-gap: var(--space-2);
        margin: 0;
      }
      dt {
        font-weight: 700;
        text-align: end;
      }
      dd {
        margin: 0;
      }
      @media (forced-colors: active) {
        .pips b {
          border: 1px solid;
        }
        .pips .solved {
          border-width: 3px;
        }
      }
    `,
  ];

  constructor(
    private readonly needs: Needs<'navigation' | 'table'>,
    private readonly progress: Progress,
  ) {
    super();
  }

  get heading(): string {
    return t`Learn`;
  }

  protected renderBody(): TemplateResult {
    const { navigation, table } = this.needs;
    const due = this.progress.dueMistakes.length;
    const courses: Course[] =
      courseFor(table.game.rules) === 'medium' ? ['medium', 'superior'] : ['superior', 'medium'];
    return html`<div class="columns">
        ${row(ICONS.help, t`How to play`, () => navigation.open({ name: 'help' }), t`The rules, and a guided game`)}
        ${due > 0 ? row(ICONS.undo, t`Your own mistakes`, () => navigation.open({ name: 'mistakes' }), dueText(due)) : nothing}
      </div>
      <div class="columns">${courses.map((course) => this.#renderCourse(course))}</div>`;
  }

  #renderCourse(course: Course): TemplateResult {
    const { rules } = this.needs.table.game;
    const name = fullName(course);
    const fitsInPart = course === courseFor(rules) && principlesFor(rules).length < COURSES[course].length;
    return html`<section>
      <h3>${t`How to win ${name}`}</h3>
      ${fitsInPart ? html`<p class="soft">${t`Not every lesson here applies to ${listName(rules.id)}.`}</p>` : nothing}
      <ol>
        ${COURSES[course].map((lesson, index) => this.#renderLesson(lesson, index))}
      </ol>
      ${course === 'medium' ? renderCount() : html`<p class="soft">${t`In a game, look through the stock first, and then plan up to four moves ahead. A space is worth as much as freeing two reserve cards.`}</p>`}
    </section>`;
  }

  #renderLesson(principle: Principle, index: number): TemplateResult {
    const { progress } = this;
    const [positions, solved] = [toSolve(principle), progress.solvedIn(principle)];
    const open = (): void => this.needs.navigation.open({ name: 'lesson', principle });
    return html`<li>
      <button class="row ${progress.isDone(principle) ? 'done' : ''}" @click=${open}>
        <b class="number" aria-hidden="true">${numeral(index + 1)}</b>
        <span>${principleName(principle)}</span>
        <i class="pips" role="img" aria-label=${t`${solved} of ${positions.length} solved`}>
          ${positions.map((position) => html`<b class=${progress.isSolved(position) ? 'solved' : ''}></b>`)}
        </i>
      </button>
    </li>`;
  }
}

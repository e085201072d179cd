// The bars over and under the table during a sitting.
import { css } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Navigation } from '../../play/navigation/navigation.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import { stageChoices, stageChoiceStyles } from '../../ui/kit/stage-choices.ts';
import { type PlaqueContent, StagePlaque } from '../../ui/kit/stage-plaque.ts';
import { WatchingElement } from '../../ui/watching-element.ts';
import { t } from '../../words/language.ts';
import type { Page } from './page.ts';

interface Paged {
  readonly page: Page;
}

@customElement('sitting-heading')
export class SittingHeading extends StagePlaque {
  static styles = [
    StagePlaque.styles,
    css`
      /* A position needs the room more than its task does. */
      @media (max-height: 600px) and (orientation: portrait) {
        section:has(small) {
          --lines: 4;
        }
      }
      @media (min-height: 740px) {
        :host {
          --lines: 5;
        }
      }
      @media (min-width: 720px) {
        :host {
          --lines: 3;
        }
      }
    `,
  ];

  constructor(
    private readonly sitting: Paged,
    private readonly navigation: Navigation,
  ) {
    super();
  }

  protected get content(): PlaqueContent {
    return { ...this.sitting.page.comment, exit: { label: t`Close`, run: () => this.navigation.back() } };
  }
}

@customElement('sitting-bar')
export class SittingBar extends WatchingElement {
  #hadFocus = false;

  static styles = [
    baseStyles,
    stageChoiceStyles,
    css`
      :host {
        width: min(100%, 30rem);
        padding-top: var(--space-1);
      }
      .choices button {
        font-size: min(0.9375rem, 4.6vmin);
      }
      @media (orientation: landscape) and (max-height: 520px) {
        :host {
          width: 104px;
        }
        .choices {
          align-content: center;
        }
      }
    `,
  ];

  constructor(private readonly sitting: Paged) {
    super();
  }

  protected willUpdate(): void {
    this.#hadFocus = !!this.shadowRoot?.activeElement;
  }

  /** Each step has buttons of its own, so that the second half of a double tap is dropped as a slip. */
  render(): unknown {
    const { page } = this.sitting;
    return keyed(page, keyed(page.isPlayable || page.comment.text, stageChoices(page.choices)));
  }

  /** When the cards can no longer be played, the focus goes to the way on. */
  protected updated(): void {
    const isLost = this.#hadFocus && !this.shadowRoot?.activeElement;
    this.renderRoot
      .querySelector<HTMLElement>(isLost && this.sitting.page.isPlayable ? 'button' : '.stressed')
      ?.focus();
  }
}

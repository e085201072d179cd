import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Principle } from '../../engine/principles.ts';
import type { Navigation } from '../../play/navigation/navigation.ts';
import { type PlaqueContent, StagePlaque } from '../../ui/kit/stage-plaque.ts';
import { t } from '../../words/language.ts';
import { principleName } from '../../words/principles.ts';
import { commentary } from './commentary.ts';
import type { Review } from './review.ts';

@customElement('review-heading')
export class ReviewHeading extends StagePlaque {
  constructor(
    private readonly review: Review,
    private readonly navigation: Navigation,
    /** What the game is, if it is someone else's. */
    private readonly about?: () => string,
  ) {
    super();
  }

  protected get content(): PlaqueContent {
    const { principle, ...comment } = commentary(this.review);
    return {
      ...comment,
      about: this.about?.(),
      link: principle && this.#renderLink(principle),
      isQuiet: this.review.playing && !principle,
      exit: { label: t`Close review`, run: () => this.navigation.back() },
    };
  }

  #renderLink(principle: Principle): TemplateResult {
    const open = (event: Event): void => {
      event.preventDefault();
      this.navigation.open({ name: 'lesson', principle });
    };
    return html`<a href="#lesson" @click=${open}>${t`Lesson: ${principleName(principle)}.`}</a>`;
  }
}

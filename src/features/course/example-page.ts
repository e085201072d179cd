import { signal } from '@preact/signals-core';
import type { CardMove } from '../../engine/actions.ts';
import type { Principle } from '../../engine/principles.ts';
import type { GameController } from '../../play/game/game-controller.ts';
import type { Choice } from '../../play/navigation/notices.ts';
import type { StageChoice } from '../../ui/kit/stage-choices.ts';
import type { Comment } from '../../ui/kit/stage-plaque.ts';
import { t } from '../../words/language.ts';
import { moveByCards } from '../../words/moves.ts';
import { principleName, principleText } from '../../words/principles.ts';
import { sentences } from '../../words/prose.ts';
import type { Attempt } from './attempt.ts';
import type { Page } from './page.ts';

type Part = 'idea' | 'tempting' | 'wrong' | 'right';

/** A lesson's idea, shown with moving cards at the player's pace: first the tempting move, and then the right ones. */
export class ExamplePage implements Page {
  readonly isPlayable = false;
  readonly #part = signal<Part>('idea');

  constructor(
    readonly attempt: Attempt,
    private readonly table: GameController,
    private readonly lesson: { readonly principle: Principle; readonly trap: CardMove },
    private readonly onward: Choice,
  ) {}

  get marks(): Page['marks'] {
    const { pointed } = this.attempt.state;
    if (this.#part.value === 'tempting') return [{ kind: 'lost', move: this.lesson.trap }];
    return pointed ? [{ kind: 'kept', move: pointed }] : [];
  }

  get comment(): Comment {
    const { principle, trap } = this.lesson;
    const { exercise, state } = this.attempt;
    const text = state.outcome?.text ?? state.advice ?? '';
    switch (this.#part.value) {
      case 'idea':
        return { title: principleName(principle), text: principleText(principle) };
      case 'tempting':
        return {
          title: t`An example`,
          text: sentences(
            exercise.task,
            t`It is tempting to play the ${moveByCards(this.table.game.position, trap)}.`,
          ),
        };
      case 'wrong':
        return { title: t`Not that way`, text, tone: 'mistake' };
      case 'right':
        return { title: t`The better way`, text, tone: 'better' };
    }
  }

  get choices(): StageChoice[] {
    const stressed = (label: string, run: () => void): StageChoice => ({ label, run, isStressed: true });
    const skip = { label: t`Skip`, run: this.onward.run };
    switch (this.#part.value) {
      case 'idea':
        return [skip, stressed(t`Show me`, () => (this.#part.value = 'tempting'))];
      case 'tempting':
        return [skip, stressed(t`Make the move`, () => this.#playTrap())];
      case 'wrong':
        return [skip, stressed(t`The better way`, () => this.#begin('right'))];
      case 'right':
        return this.attempt.state.outcome
          ? [{ label: t`Watch again`, run: () => this.#begin('idea') }, stressed(t`Your turn`, skip.run)]
          : [skip, stressed(t`Make the move`, () => this.#playRight())];
    }
  }

  #begin(part: Part): void {
    this.#part.value = part;
    this.attempt.restart();
    if (part === 'right') this.#playRight();
  }

  #playTrap(): void {
    this.#part.value = 'wrong';
    this.table.play([this.lesson.trap]);
  }

  /** Plays the move that is pointed out, if there is one, and points out the next. */
  #playRight(): void {
    const { pointed } = this.attempt.state;
    if (pointed) this.table.play([pointed]);
    void this.attempt.hint();
  }
}

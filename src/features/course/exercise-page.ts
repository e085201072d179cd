import type { Choice } from '../../play/navigation/notices.ts';
import type { StageChoice } from '../../ui/kit/stage-choices.ts';
import type { Comment } from '../../ui/kit/stage-plaque.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import type { Attempt } from './attempt.ts';
import type { Page } from './page.ts';

interface Setting {
  readonly title: string;
  /** Its place among the others. */
  readonly figure: string;
  /** Said after the task. */
  readonly reminder?: string;
}

/** A position for the player to solve. */
export class ExercisePage implements Page {
  constructor(
    readonly attempt: Attempt,
    private readonly setting: Setting,
    private readonly onward: Choice,
  ) {}

  get isPlayable(): boolean {
    return !this.attempt.state.outcome;
  }

  get marks(): Page['marks'] {
    const { pointed } = this.attempt.state;
    return pointed ? [{ kind: 'hint', move: pointed }] : [];
  }

  get comment(): Comment {
    const { title, figure, reminder } = this.setting;
    const { outcome, advice } = this.attempt.state;
    if (outcome?.kind === 'solved') return { title: t`Solved`, figure, text: outcome.text, tone: 'better' };
    if (outcome) return { title: t`Not that way`, figure, text: outcome.text, tone: 'mistake' };
    return { title, figure, text: advice ?? sentences(this.attempt.exercise.task, reminder) };
  }

  get choices(): StageChoice[] {
    const { attempt, onward } = this;
    const { outcome } = attempt.state;
    const restart = (): void => attempt.restart();
    if (outcome?.kind === 'solved') return [{ ...onward, isStressed: true }];
    if (outcome) return [{ label: t`Try again`, run: restart, isStressed: true }];
    return [
      { label: t`Start again`, run: restart },
      { label: t`Hint`, run: () => void attempt.hint() },
      { label: t`Skip`, run: onward.run },
    ];
  }
}

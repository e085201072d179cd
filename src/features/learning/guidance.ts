// Each thing that a guide can say, with the move that it rings.
import { isCardMove, type Move, movedCard } from '../../engine/actions.ts';
import type { Game } from '../../engine/game.ts';
import { refuseMove } from '../../engine/moves.ts';
import { type Notice, subjectsOf } from '../../play/navigation/notices.ts';
import { cardName } from '../../words/cards.ts';
import { t } from '../../words/language.ts';
import { sentences, withFullStop } from '../../words/prose.ts';
import type { GuidedStep } from './guided-games.ts';
import { promptFor } from './prompts.ts';

export interface Guidance {
  readonly notice: () => Notice;
  readonly ringed?: Move;
}

type Run = () => void;

export function lesson({ rules, position, steps }: Game, next: GuidedStep, skip: Run): Guidance {
  // Superior's guide is for those who know the aim.
  const isFirst = steps.length === 0 && rules.id === 'medium';
  return {
    ringed: next.move,
    notice: () => ({
      text: sentences(
        isFirst && t`Bring all 52 cards home to win.`,
        promptFor(position, next.move, next.lesson),
      ),
      about: subjectsOf(next.move),
      exit: { label: t`Skip`, run: skip },
    }),
  };
}

export const astray = (goBack: Run, dismissed: Run): Guidance => ({
  notice: () => ({
    text: sentences(
      t`You have left the guided way. Play on by yourself, or go back to it.`,
      t`Going back costs nothing.`,
    ),
    choices: [{ label: t`Go back`, run: goBack }],
    dismissed,
  }),
});

const playOn = (): string =>
  t`Play on by yourself. Hint shows a move, and the guide steps in if you throw the win away.`;

export const handover = (): Guidance => ({
  notice: () => ({ text: sentences(t`Those are the rules, and this deal is a forgiving one.`, playOn()) }),
});

/** For a player who comes back to the guide after it has let go. */
export const reminder = (startAgain: Run): Guidance => ({
  notice: () => ({
    text: playOn(),
    choices: [{ label: t`Start the lessons again`, run: startAgain, isAside: true }],
  }),
});

/** `steps` have been played since the last position that could be won. */
export const thrownAway = (steps: number, goBack: Run, dismissed: Run): Guidance => ({
  notice: () => ({
    text: sentences(
      steps === 1
        ? t`That move threw the win away.`
        : sentences(withFullStop(t`This game can no longer be won`), t`It could be won ${steps} moves ago.`),
      t`Going back costs nothing.`,
    ),
    choices: [{ label: t`Go back`, run: goBack }],
    dismissed,
  }),
});

/** The first card move of a win. Any turns of the stock that it needs can be played at once. */
export function wayOn(
  { rules, position }: Game,
  win: readonly Move[],
  play: (turns: Move[]) => void,
): Guidance {
  const turns = win.slice(0, win.findIndex(isCardMove));
  const move = win.filter(isCardMove)[0];
  const ringed = refuseMove(rules, position, move) ? 'd' : move;
  const notice = (): Notice => ({
    about: subjectsOf(ringed),
    ...(ringed === 'd'
      ? {
          text: t`A way to win starts with the ${cardName(movedCard(move))}. Turn the stock until it comes up.`,
          choices: [{ label: t`Turn to it`, run: () => play(turns) }],
        }
      : { text: sentences(t`There is a way to win from here.`, promptFor(position, move)) }),
  });
  return { ringed, notice };
}

import { isCardMove } from '../../engine/actions.ts';
import type { Game } from '../../engine/game.ts';
import { legalMoves, movesOf } from '../../engine/moves.ts';
import type { PileId, Position } from '../../engine/position.ts';
import { tapOrClick } from '../../play/device/pointer.ts';
import type { Notice } from '../../play/navigation/notices.ts';
import type { Needs } from '../../play/play.ts';
import type { CardTable } from '../../ui/table/card-table.ts';
import { anyOfRank } from '../../words/cards.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import { taughtIn } from './guided-games.ts';
import type { Lesson } from './lessons.ts';

type TipName = 'tipBase' | 'tipReserve' | 'tipWholePile' | 'tipSpace' | 'tipLongPile';

type Moment = Pick<Game, 'rules' | 'position' | 'steps'> & { readonly hasCrampedPile: boolean };

export type TipNeeds = Needs<'table' | 'preferences' | 'notices'> & { cardTable: CardTable };

const firstStep = ({ rules, position }: Moment): string =>
  legalMoves(rules, position).some(isCardMove)
    ? tapOrClick(t`Tap a card to play it.`, t`Click a card to play it.`)
    : tapOrClick(t`Tap the stock to turn up cards.`, t`Click the stock to turn up cards.`);

/** Each tip's words, if this is its moment. */
const TIPS: Record<TipName, (game: Moment) => string | false> = {
  tipBase: (game) =>
    sentences(
      firstStep(game),
      game.position.base === 'A'
        ? t`In this deal each foundation starts from an ace and builds up in suit.`
        : t`In this deal each foundation starts from ${anyOfRank(game.position.base)} and builds up in suit, with the ace after the king.`,
    ),
  tipReserve: ({ rules, steps, position }) =>
    rules.reserve !== 'blind' &&
    position.reserve.length > 0 &&
    (position.reserve.length < rules.layout.reserve || steps.length >= 2) &&
    (rules.spaces === 'filled'
      ? t`The reserve is the pile to clear. Only its top card plays, and it fills any space by itself.`
      : t`The reserve is the pile to clear. Only its top card plays.`),
  tipWholePile: ({ rules, steps, position }) =>
    rules.runs === 'top-or-whole' &&
    position.tableau.some(
      (pile) =>
        pile.length > 1 &&
        (pile.length > 2 || steps.length >= 8 || movesOf(rules, position, pile[0]).length > 0),
    ) &&
    t`Between piles, move the top card or the whole pile, never part of one. A king goes on an ace.`,
  tipSpace: ({ rules, position }) =>
    position.tableau.some((pile) => pile.length === 0) &&
    (rules.spaces === 'free'
      ? t`A space takes any card that is free to move, whenever you like.`
      : t`With the reserve gone, a space waits for a card from the waste.`),
  tipLongPile: ({ hasCrampedPile }) => hasCrampedPile && t`Press and hold a long pile to spread it out.`,
};

function subjectOf(name: TipName, { tableau }: Position): Notice['about'] {
  const longest = Math.max(...tableau.map(({ length }) => length));
  const pileOf = (count: number): PileId => `tableau${tableau.findIndex(({ length }) => length === count)}`;
  if (name === 'tipBase') return undefined;
  return [name === 'tipReserve' ? 'reserve' : pileOf(name === 'tipSpace' ? 0 : longest)];
}

/** The tips that a lesson of the guided game makes needless. */
const TAUGHT: Partial<Record<Lesson, TipName>> = {
  base: 'tipBase',
  reserve: 'tipReserve',
  wholePile: 'tipWholePile',
};

/** A tip stays through quick play for long enough to be read. */
const LEAST_SHOWN_MS = 6000;

/** Shows each tip once, when it is of use and nothing else is being said. */
export function giveTips({ table, preferences, notices, cardTable }: TipNeeds): void {
  let shownAt = -Infinity;
  let shownFor: Game | undefined;
  /** The last tip, until the player has dismissed it. */
  let last: TipName | undefined;
  const retire = (lessons: readonly Lesson[]): void => {
    for (const name of lessons.flatMap((lesson) => TAUGHT[lesson] ?? []))
      if (!preferences.settings[name]) preferences.change({ [name]: true });
  };
  const consider = (): void => {
    const { game } = table;
    const playing = game.status === 'playing';
    if (playing && game === shownFor && performance.now() - shownAt < LEAST_SHOWN_MS) return;
    notices.offer('tip');
    // A deal that goes unplayed may have lain under a sheet, and its tip with it.
    if (last && shownFor?.actions.length === 0) preferences.change({ [last]: false });
    last = undefined;
    if (table.live.details.origin === 'lesson') return retire(taughtIn(game));
    if (notices.shown || !playing || cardTable.docked || table.live.isTrial) return;
    const { rules, position, steps } = game;
    const hasCrampedPile = !preferences.settings.tipLongPile && cardTable.hasCrampedPile(position);
    const now = { rules, position, steps, hasCrampedPile };
    for (const name of Object.keys(TIPS) as TipName[]) {
      if (preferences.settings[name] || !TIPS[name](now)) continue;
      const then = { ...now, steps: [...steps] };
      [shownAt, shownFor, last] = [performance.now(), game, name];
      preferences.change({ [name]: true });
      return notices.offer('tip', () => ({
        text: TIPS[name](then) || '',
        about: subjectOf(name, then.position),
        dismissed: () => (last = undefined),
      }));
    }
  };
  table.listen(({ kind }) => kind !== 'refused' && consider());
  consider();
}

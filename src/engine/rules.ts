import type { Rank } from './cards.ts';

export const PLAYER_RULES = ['easy', 'medium', 'hard', 'superior', 'storehouse', 'rainbow'] as const;
export type NamedRulesId = (typeof PLAYER_RULES)[number] | 'strict';
/** A name, with any house rules after it. */
export type RulesId = NamedRulesId | `${NamedRulesId}.${string}`;

/** The levels of Canfield itself. */
export const LEVELS: readonly RulesId[] = ['easy', 'medium', 'hard'];

/** The notation counts no further. */
export const MOST_PILES = 8;

/** What a deal lays out. */
export interface Layout {
  /** How many tableau piles there are, up to MOST_PILES. */
  readonly piles: number;
  /** How many cards the reserve starts with. */
  readonly reserve: number;
  /** One dealt card starts home and sets the base rank, or else all four cards of a fixed rank do. */
  readonly base: 'dealt' | Rank;
}

export interface Rules {
  readonly id: RulesId;
  readonly layout: Layout;
  /** Cards turned from the stock at a time. */
  readonly turn: 1 | 2 | 3;
  readonly passes: number;
  readonly undo: boolean;
  readonly build: 'alternate' | 'suit' | 'any';
  /** What may move from one tableau pile to another. */
  readonly runs: 'top-or-whole' | 'whole' | 'any';
  readonly openReserve: boolean;
  /** A filled space takes the reserve's top card at once; a free one waits for anything. */
  readonly spaces: 'filled' | 'free';
  readonly backFromFoundation: boolean;
  readonly buildOnBase: boolean;
}

const medium: Rules = {
  id: 'medium',
  layout: { piles: 4, reserve: 13, base: 'dealt' },
  turn: 3,
  passes: Infinity,
  undo: true,
  build: 'alternate',
  runs: 'top-or-whole',
  openReserve: false,
  spaces: 'filled',
  backFromFoundation: false,
  buildOnBase: true,
};

const variant = (id: RulesId, changes: Partial<Rules>): Rules => ({ ...medium, id, ...changes });

export const RULES: Readonly<Record<NamedRulesId, Rules>> = {
  easy: variant('easy', { turn: 1 }),
  medium,
  hard: variant('hard', { passes: 3, undo: false }),
  superior: variant('superior', {
    runs: 'any',
    openReserve: true,
    spaces: 'free',
    backFromFoundation: true,
  }),
  storehouse: variant('storehouse', {
    turn: 1,
    passes: 3,
    build: 'suit',
    layout: { ...medium.layout, base: '2' },
  }),
  rainbow: variant('rainbow', { turn: 1, passes: 1, build: 'any' }),
  strict: variant('strict', { runs: 'whole', buildOnBase: false }),
};

export const ALL_RULES: readonly NamedRulesId[] = [...PLAYER_RULES, 'strict'];

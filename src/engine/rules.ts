/** The rule sets that house rules may follow. */
const OPEN_TO_HOUSE_RULES = ['easy', 'medium', 'hard', 'superior', 'storehouse', 'rainbow'] as const;
/** The rest of the family, which take no house rules. */
const OTHER_LAYOUTS = ['rush', 'chameleon', 'acme', 'eagle'] as const;

export const PLAYER_RULES = [...OPEN_TO_HOUSE_RULES, ...OTHER_LAYOUTS] as const;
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
  readonly base: 'dealt' | 'A' | '2';
}

export type Turn = 1 | 2 | 3;

export interface Rules {
  readonly id: RulesId;
  readonly layout: Layout;
  /** Cards turned from the stock at a time, in the first pass. `turnIn` gives it for any pass. */
  readonly turn: Turn;
  /** Whether each pass turns one card fewer than the last. It needs counted passes. */
  readonly turnShrinks: boolean;
  readonly passes: number;
  readonly undo: boolean;
  readonly build: 'alternate' | 'suit' | 'any';
  /** What may move from one tableau pile to another. */
  readonly runs: 'top' | 'top-or-whole' | 'whole' | 'any';
  /** A pile of this many cards takes no more. */
  readonly pileLimit: number;
  /**
   * An open reserve shows every card, and a closed one its top card. A blind one shows none and only fills spaces,
   * until its last card is turned up and plays.
   */
  readonly reserve: 'open' | 'closed' | 'blind';
  /** A filled space takes the reserve's top card at once; a free one waits for anything. */
  readonly spaces: 'filled' | 'free';
  readonly backFromFoundation: boolean;
  readonly buildOnBase: boolean;
}

const medium: Rules = {
  id: 'medium',
  layout: { piles: 4, reserve: 13, base: 'dealt' },
  turn: 3,
  turnShrinks: false,
  passes: Infinity,
  undo: true,
  build: 'alternate',
  runs: 'top-or-whole',
  pileLimit: Infinity,
  reserve: 'closed',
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
    reserve: 'open',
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
  rush: variant('rush', { turnShrinks: true, passes: 3 }),
  chameleon: variant('chameleon', {
    layout: { piles: 3, reserve: 12, base: 'dealt' },
    turn: 1,
    passes: 1,
    build: 'any',
  }),
  acme: variant('acme', {
    layout: { ...medium.layout, base: 'A' },
    turn: 1,
    passes: 2,
    build: 'suit',
    runs: 'top',
  }),
  eagle: variant('eagle', {
    layout: { ...medium.layout, piles: 8 },
    turn: 1,
    passes: 3,
    build: 'suit',
    runs: 'top',
    pileLimit: 3,
    reserve: 'blind',
  }),
  strict: variant('strict', { runs: 'whole', buildOnBase: false }),
};

export const ALL_RULES: readonly NamedRulesId[] = [...PLAYER_RULES, 'strict'];

export const isOtherLayout = (id: RulesId): boolean => OTHER_LAYOUTS.some((other) => other === id);

/** Cards turned from the stock at a time in a pass, counted from 1. */
export const turnIn = ({ turn, turnShrinks }: Rules, pass: number): Turn =>
  turnShrinks ? (Math.max(1, turn - pass + 1) as Turn) : turn;

/** How many of a reserve's cards lie face up, from its top. */
export function faceUpInReserve({ reserve }: Rules, size: number): number {
  if (reserve === 'open' || size <= 1) return size;
  return reserve === 'closed' ? 1 : 0;
}

/** The last pass that can bring up a card that turning on from this one has not. Later passes only repeat it. */
export const lastNewPass = ({ passes, turnShrinks }: Rules, pass: number): number =>
  turnShrinks ? passes : Math.min(passes, pass + 1);

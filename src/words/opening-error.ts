type Code =
  | 'bad-date'
  | 'bad-clock'
  | 'not-begun'
  | 'before-first'
  | 'guarded'
  | 'unreadable'
  | 'cut'
  | 'altered'
  | 'not-loaded';

/** Why a game cannot be opened. `faultText` has the words. */
export class OpeningError extends Error {
  constructor(
    readonly code: Code,
    readonly date = '',
  ) {
    super(code);
  }
}

/** Says, in a player's words, why a link cannot be opened. */
export class LinkError extends Error {}

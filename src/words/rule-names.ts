import type { Grade } from '../engine/grades.ts';
import { isOffered, type OfferedRulesId } from '../engine/mixes.ts';
import type { RulesId } from '../engine/rules.ts';
import { IN_APP_LANGUAGE, type Noun, noun, t, type Wording } from './language.ts';
import { listed } from './prose.ts';
import { shortName } from './short-names.ts';

export { shortName };

const fullNames = ({ t }: Wording): Partial<Record<OfferedRulesId, string>> => ({
  easy: t`Canfield, Easy`,
  medium: t`Canfield, Medium`,
  hard: t`Canfield, Hard`,
  superior: t`Superior Canfield`,
  rush: t`Canfield Rush`,
  'medium.whole': t`Demon, as in the books`,
  'medium.anyrun': t`Canfield with runs`,
});

/** Of a switch with two words, only the one that sets a rule set apart from Medium is ever said. */
const phrases = ({ t }: Wording): Partial<Record<string, string>> => ({
  turn1: t`turn one`,
  turn2: t`turn two`,
  turn3: t`turn three`,
  endless: t`any number of passes`,
  alternate: t`build in alternating colours`,
  insuit: t`build in suit`,
  anysuit: t`build in any suit`,
  whole: t`whole piles only`,
  toporwhole: t`top card or whole pile`,
  anyrun: t`any run moves`,
  open: t`open reserve`,
  free: t`free spaces`,
  back: t`cards come back`,
  noundo: t`no undo`,
});

/** A house rule in plain words. */
export function phraseOf(word = '', wording = IN_APP_LANGUAGE): string | undefined {
  const { plural, t } = wording;
  const passes = Number(word.split('passes')[1]);
  return passes ? plural(passes, '1 pass', t`${passes} passes`) : phrases(wording)[word];
}

export const offeredName = (id: OfferedRulesId, wording = IN_APP_LANGUAGE): string =>
  fullNames(wording)[id] ?? shortName(id, wording);

/** A mix with no name of its own goes by its house rules: “Canfield (turn two, no undo)”. */
export function fullName(id: RulesId): string {
  if (isOffered(id)) return offeredName(id);
  const [start, ...words] = id.split('.');
  const changes = listed(words.map((word) => phraseOf(word)));
  return start === 'storehouse' ? t`Storehouse (${changes})` : t`Canfield (${changes})`;
}

/** The shortest name that tells a rule set from every other. */
export const listName = (id: RulesId): string => (isOffered(id) ? shortName(id) : fullName(id));

export const gradeName = (grade: Grade): Noun =>
  ({ gentle: noun`Gentle`, moderate: noun`Moderate`, tough: noun`Tough` })[grade];

export const noDealsOf = (rules: RulesId, grade: Grade): string =>
  isOffered(rules)
    ? t`${shortName(rules)} has next to no ${gradeName(grade)} deals.`
    : t`These rules have next to no ${gradeName(grade)} deals.`;

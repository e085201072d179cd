// Apart from rule-names.ts, as the first bundle needs only these.
import type { RulesId } from '../engine/rules.ts';
import { IN_APP_LANGUAGE, t, type Wording } from './language.ts';

const shortNames = ({ t }: Wording): Partial<Record<RulesId, string>> => ({
  easy: t`Easy`,
  medium: t`Medium`,
  hard: t`Hard`,
  superior: t`Superior`,
  storehouse: t`Storehouse`,
  rainbow: t`Rainbow`,
  rush: t`Rush`,
  chameleon: t`Chameleon`,
  acme: t`Acme`,
  eagle: t`Eagle Wing`,
  'medium.whole': t`Demon`,
  'medium.anyrun': t`Runs`,
  'medium.turn1.passes3': t`Rainfall`,
  'medium.turn1.passes1': t`Casino`,
});

/** A level goes by its own name alone, and all unnamed mixes by one. */
export const shortName = (id: RulesId, wording = IN_APP_LANGUAGE): string =>
  shortNames(wording)[id] ?? t`House rules`;

import { type BadWord, HOUSE_RULE_WORDS } from '../engine/house-rules.ts';
import { RecordError } from '../engine/notation.ts';
import { t } from './language.ts';
import { OpeningError } from './opening-error.ts';
import { messageOf, quoted, withFullStop } from './prose.ts';
import { refusalText } from './refusals.ts';

function badWordText({ word, clashes, fixed }: BadWord): string {
  if (fixed) return t`“${fixed}” takes no house rules`;
  if (clashes === word) return t`The house rule “${word}” is given twice`;
  if (clashes) return t`The house rules “${clashes}” and “${word}” clash. Use one of them`;
  const [before, after] = HOUSE_RULE_WORDS.join(', ').split(/, passes2.*passes8, /);
  return t`${quoted(word)} is not a house rule. Use: ${before} to ${after}`;
}

export function recordFaultText({ fault, at }: Pick<RecordError, 'fault' | 'at'>): string {
  switch (fault.code) {
    case 'bad-rules': {
      const ids = fault.allowed.join(', ');
      return fault.text
        ? t`${quoted(fault.text)} is not a rule set. Use one of: ${ids}`
        : t`The rule set is missing. Use one of: ${ids}`;
    }
    case 'bad-word':
      return badWordText(fault);
    case 'bad-deal':
      return fault.text
        ? t`${quoted(fault.text)} is not a deal number. Use a whole number from 1 to 2,147,483,647`
        : t`The deal number is missing. Use a whole number from 1 to 2,147,483,647`;
    case 'bad-action':
      return t`Action ${at}, ${quoted(fault.text)}, is not an action. Actions look like 7H2, 7Hf, d, u or e`;
    case 'no-pile':
      return t`Action ${at}, ${quoted(fault.text)}, cannot be played. This game has only ${fault.piles} piles`;
    case 'too-many-actions':
      return t`A record holds at most 20,000 actions, and then a final e`;
    case 'too-many-characters':
      return t`A record holds at most 1,000,000 characters`;
    case 'illegal':
      return t`Action ${at}, “${fault.action}”, cannot be played. ${refusalText(fault.refusal)}`;
  }
}

const openingText = ({ code, date }: OpeningError): string =>
  ({
    'bad-date': t`${quoted(date)} is not a date such as 2026-12-25`,
    'bad-clock': t`This device’s clock says ${date}, and the daily deal began in 2026. Check its date`,
    'not-begun': t`That day has not begun here yet`,
    'before-first': t`The daily deal began on 1 January 2026`,
    'not-loaded': t`Part of the app did not load. You can play on; reload when you are online.`,
    guarded: t`That is a daily deal. Finish your own attempt, and then you can watch it`,
    cut: t`It has been cut short. Ask for the whole link`,
    altered: t`It has been changed on the way. Ask for the link again`,
    unreadable: t`That game’s moves could not be read`,
  })[code];

/** What went wrong, as a sentence with its full stop. */
export function faultText(error: unknown): string {
  if (error instanceof OpeningError) return withFullStop(openingText(error));
  return withFullStop(error instanceof RecordError ? recordFaultText(error) : messageOf(error));
}

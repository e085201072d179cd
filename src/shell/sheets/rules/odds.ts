// What the picker says of how often a rule set is won.
import { rulesOf } from '../../../engine/house-rules.ts';
import type { OfferedRulesId } from '../../../engine/mixes.ts';
import GRADED from '../../../play/dealing/graded-deals.json' with { type: 'json' };
import type { Answer } from '../../../solver/messages.ts';
import { t } from '../../../words/language.ts';
import { numeral, percent } from '../../../words/numbers.ts';
import { sentences } from '../../../words/prose.ts';
import ODDS from '../odds.json' with { type: 'json' };

type Sample = Answer<'sample'>;

/** With more than this share of a sample undecided, only the proved wins are quoted. */
const MOST_UNKNOWN = 0.05;
const NEXT_TO_NONE = 0.02;
/** With more than this share undecided, a range would say nothing. */
const TOO_VAGUE = 0.2;

const sizeOf = ({ winnable, unwinnable, unknown }: Sample): number => winnable + unwinnable + unknown;

function panelsOdds(id: OfferedRulesId): string {
  const { people } = GRADED[id];
  if (rulesOf(id).openReserve)
    return t`Careful play, a few moves ahead, wins ${percent(people)} of all deals.`;
  return people < 0.01
    ? t`Ordinary play wins under ${percent(0.01)} of all deals.`
    : t`Ordinary play wins ${percent(people)} of all deals.`;
}

export function oddsOf(id: OfferedRulesId): string {
  const { winnable, unknown } = ODDS[id];
  const deals = sizeOf(ODDS[id]);
  // A few wins in a thousand deals are not none.
  const share = numeral(winnable / deals, {
    style: 'percent',
    maximumFractionDigits: winnable < 0.01 * deals ? 1 : 0,
  });
  return sentences(
    panelsOdds(id),
    unknown / deals > MOST_UNKNOWN ? t`At least ${share} can be won.` : t`About ${share} can be won.`,
  );
}

/** Says no more than a small sample has shown. */
export function sampleText(sample: Sample): string {
  const { winnable, unwinnable, unknown } = sample;
  const [deals, most] = [sizeOf(sample), winnable + unknown];
  if (most <= NEXT_TO_NONE * deals)
    return t`Next to no deals can be won: ${unwinnable} of ${deals} tried have no win.`;
  if (unknown > TOO_VAGUE * deals)
    return winnable > 0
      ? t`Of ${deals} deals tried, at least ${winnable} can be won.`
      : t`No win was found in the ${deals} deals tried.`;
  return unknown === 0
    ? t`Of ${deals} deals tried, ${winnable} can be won.`
    : t`Of ${deals} deals tried, between ${winnable} and ${most} can be won.`;
}

// What is said of how often a rule set is won.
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

/** A few wins in a thousand deals are not none. */
const fineShare = (share: number): string =>
  numeral(share, { style: 'percent', maximumFractionDigits: share < 0.01 ? 1 : 0 });

export function playersShare(id: OfferedRulesId): string {
  const { people } = GRADED[id];
  return people < 0.01 ? t`under ${percent(0.01)}` : percent(people);
}

function panelsOdds(id: OfferedRulesId): string {
  const { people } = GRADED[id];
  if (rulesOf(id).reserve === 'open')
    return t`Careful play, a few moves ahead, wins ${percent(people)} of all deals.`;
  return people < 0.01
    ? t`Ordinary play wins under ${percent(0.01)} of all deals.`
    : t`Ordinary play wins ${percent(people)} of all deals.`;
}

/** The share of deals that are proved to have a win, and whether many more may have one. */
export function winnableShare(id: OfferedRulesId): { share: string; isFloor: boolean } {
  const { winnable, unknown } = ODDS[id];
  const deals = sizeOf(ODDS[id]);
  return { share: fineShare(winnable / deals), isFloor: unknown / deals > MOST_UNKNOWN };
}

export function oddsOf(id: OfferedRulesId): string {
  const { share, isFloor } = winnableShare(id);
  return sentences(
    panelsOdds(id),
    isFloor ? t`At least ${share} can be won.` : t`About ${share} can be won.`,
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

import { MAX_DEAL } from '../../engine/deal.ts';
import { type Grade, GRADES } from '../../engine/grades.ts';
import { rulesOf } from '../../engine/house-rules.ts';
import { isOffered } from '../../engine/mixes.ts';
import type { RulesId } from '../../engine/rules.ts';
import { type Place, PLACES, type Places, stepsTo, undealt } from '../../storage/deal-places.ts';
import { Emitter } from '../emitter.ts';
import { KeptValue } from '../saving/kept-value.ts';
import { type Store, unlessStorage } from '../saving/store.ts';

/** Deals in rising order. A list is empty where a rule set has next to none of the grade; a player's own mix has none. */
type Lists = (rules: RulesId, grade: Grade) => readonly number[] | undefined;

/** Players of one mix search from different deals, whose numbers are still short. */
const LATEST_START = 100_000;
const NEAREST_FIRST: Record<Grade, readonly Grade[]> = {
  gentle: ['gentle', 'moderate', 'tough'],
  moderate: ['moderate', 'gentle', 'tough'],
  tough: ['tough', 'moderate', 'gentle'],
};

/** An open reserve was once graded by another panel. What was dealt, found or ruled out then is left under its old key. */
const placeKey = (rules: RulesId, grade: Grade): string =>
  `${rules} ${grade}${rulesOf(rules).reserve === 'open' ? ' planned' : ''}`;

export const randomDeal = (): number => 1 + (crypto.getRandomValues(new Uint32Array(1))[0] % MAX_DEAL);

/** Most starts resume a game, and need not wait for thousands of deal numbers. */
async function shippedLists(): Promise<Lists> {
  const { default: lists } = await import('./graded-deals.json', { with: { type: 'json' } });
  return (rules, grade) => (isOffered(rules) ? lists[rules][grade].deals : undefined);
}

/** The graded deals that the player has not had. It says which grades each deal has drawn on. */
export class GradedDeals extends Emitter<{ rules: RulesId; grade: Grade }> {
  /** The rule set that was last dealt at random only because no deal of it had been looked for yet. */
  owed?: RulesId;
  readonly #places: KeptValue<Places>;
  #lists?: Lists;

  constructor(
    private readonly store: Store,
    private readonly fetchLists = shippedLists,
  ) {
    super();
    this.#places = new KeptValue(store, PLACES);
  }

  /** Until this has resolved, there is no deal to take. Rejects if the lists cannot be fetched. */
  async load(): Promise<void> {
    if (this.#lists) return;
    // Storage that has stopped is not waited for a second time; its return is announced.
    const places = this.store.trouble ? undefined : this.#places.load().catch(unlessStorage);
    [this.#lists] = await Promise.all([this.fetchLists(), places]);
  }

  isListed(rules: RulesId, grade: Grade): boolean {
    return !!this.#lists?.(rules, grade);
  }

  listedGrade(rules: RulesId, deal: number): Grade | undefined {
    return GRADES.find((grade) => this.#lists?.(rules, grade)?.includes(deal));
  }

  /** Whether a rule set has more than next to no deals of a grade, as far as is known. */
  exist(rules: RulesId, grade: Grade): boolean {
    const list = this.#lists?.(rules, grade);
    return list ? list.length > 0 : !this.#placeIn(rules, grade).isScarce;
  }

  left(rules: RulesId, grade: Grade): number {
    const place = this.#placeIn(rules, grade);
    return undealt(place, this.#lists?.(rules, grade)?.length ?? 0).length + place.found.length;
  }

  /** The grade that the next deal will have: the one wanted, or else the nearest that is left or can be looked for. */
  gradeFor(rules: RulesId, wanted: Grade): Grade | undefined {
    return NEAREST_FIRST[wanted].find(
      (grade) => this.left(rules, grade) > 0 || (!this.isListed(rules, grade) && this.exist(rules, grade)),
    );
  }

  /** The grade that the next deal would have, if none had been used up. */
  nearestExisting(rules: RulesId, wanted: Grade): Grade | undefined {
    return NEAREST_FIRST[wanted].find((grade) => this.exist(rules, grade));
  }

  take(rules: RulesId, wanted: Grade): { deal: number; grade: Grade } | undefined {
    if (!this.#lists) return undefined;
    const grade = this.gradeFor(rules, wanted);
    const dealt =
      grade && this.left(rules, grade) > 0 ? { grade, deal: this.#next(rules, grade) } : undefined;
    this.owed = grade && !dealt ? rules : undefined;
    for (const drawnOn of new Set([wanted, grade ?? wanted])) this.emit({ rules, grade: drawnOn });
    return dealt;
  }

  /** Has `search` look for one more deal, from the first that has not been tried. Says whether it found one. */
  async extend(
    rules: RulesId,
    grade: Grade,
    search: (from: number) => Promise<number | undefined>,
  ): Promise<boolean> {
    const [list, place] = [this.#lists?.(rules, grade), this.#placeIn(rules, grade)];
    const lastTried = Math.max(place.lastFound, ...place.found, list?.at(-1) ?? place.start % LATEST_START);
    const deal = await search(lastTried + 1);
    if (deal !== undefined) this.#advance(rules, grade, { ...place, found: [deal] });
    else if (!list) this.#advance(rules, grade, { ...place, isScarce: true });
    return deal !== undefined;
  }

  #placeIn(rules: RulesId, grade: Grade): Place {
    return (
      this.#places.value[placeKey(rules, grade)] ?? { start: randomDeal(), taken: 0, found: [], lastFound: 0 }
    );
  }

  #next(rules: RulesId, grade: Grade): number {
    const [list = [], place] = [this.#lists?.(rules, grade), this.#placeIn(rules, grade)];
    const index = undealt(place, list.length).at(0);
    if (index === undefined) {
      this.#advance(rules, grade, { ...place, lastFound: place.found[0] });
      return place.found[0];
    }
    this.#advance(rules, grade, { ...place, taken: stepsTo(index, place, list.length) + 1 });
    return list[index];
  }

  #advance(rules: RulesId, grade: Grade, place: Place): void {
    this.#places.add({ [placeKey(rules, grade)]: place });
  }
}

// The ways in which the player leaves a game.
import { CASINO, takings } from '../../engine/casino.ts';
import type { Game } from '../../engine/game.ts';
import { cardsHome } from '../../engine/position.ts';
import type { RulesId } from '../../engine/rules.ts';
import { isAttempt } from '../../storage/stored-game.ts';
import { t } from '../../words/language.ts';
import { dollars } from '../../words/money.ts';
import type { LiveGame } from '../game/live-game.ts';
import type { Needs } from '../play.ts';

export type LeavingNeeds = Needs<'dealer' | 'navigation' | 'notices' | 'preferences' | 'session' | 'table'>;

/** The rule set of the next deal. It is that on the table, unless that is practice, which may be of any old game. */
export const nextRules = ({ preferences, table }: Needs<'preferences' | 'table'>): RulesId =>
  table.live.details.origin === 'practice' ? preferences.settings.rules : table.game.rules.id;

/** What a game of Casino has made, to be said in place of its points. */
export const moneyMade = ({ rules, position }: Game): string | undefined =>
  rules.id === CASINO ? dollars(takings(cardsHome(position))) : undefined;

function bankAndOpen({ notices, session, table }: LeavingNeeds, next: () => LiveGame): void {
  const { game, details, isUnderWay } = table.live;
  if (isUnderWay) table.play(['e']);
  session.switchTo(next());
  if (!isUnderWay) return;
  const [{ total }, money] = [game.score, moneyMade(game)];
  if (isAttempt(details)) notices.flash(t`Your daily result is ${total} points.`);
  else notices.flash(money ? t`Last game ended at ${money}.` : t`Last game ended with ${total} points.`);
}

/** Banks the present game, whatever it is, and deals another. */
export function bankAndDeal(needs: LeavingNeeds): void {
  const rules = nextRules(needs);
  needs.preferences.change({ rules });
  bankAndOpen(needs, () => needs.dealer.fresh(rules));
}

/** Banks the present game and deals another, except that a daily attempt or a change of rules sets it aside. */
export function newDeal(needs: LeavingNeeds, rules = nextRules(needs)): void {
  const { dealer, preferences, session, table } = needs;
  if (rules === nextRules(needs) && !isAttempt(table.live.details)) return bankAndDeal(needs);
  preferences.change({ rules });
  session.switchTo(dealer.fresh(rules));
}

export function restart(needs: LeavingNeeds): void {
  const { live } = needs.table;
  if (live.isBlank) needs.navigation.close();
  else bankAndOpen(needs, () => needs.dealer.again(live));
}

export function endGame(needs: LeavingNeeds): void {
  const { navigation, table } = needs;
  if (table.live.isBlank) return newDeal(needs);
  table.play(['e']);
  navigation.set([{ name: 'result' }]);
}

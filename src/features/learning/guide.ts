import { signal } from '@preact/signals-core';
import { isCardMove, type Move } from '../../engine/actions.ts';
import { Game } from '../../engine/game.ts';
import { turnIn } from '../../engine/rules.ts';
import type { GameEvent } from '../../play/game/game-controller.ts';
import { LiveGame } from '../../play/game/live-game.ts';
import type { Notice } from '../../play/navigation/notices.ts';
import type { DeadEndHelp } from '../../play/navigation/slots.ts';
import type { Needs } from '../../play/play.ts';
import { unlessStorage } from '../../play/saving/store.ts';
import type { Solvers } from '../../solver/client/idle-solver.ts';
import { t } from '../../words/language.ts';
import { astray, type Guidance, handover, lesson, reminder, thrownAway, wayOn } from './guidance.ts';
import { GUIDED_GAMES, type GuidedRules, openingOf, placeOf } from './guided-games.ts';
import { Lookout } from './lookout.ts';

export type GuideNeeds = Needs<'dealer' | 'games' | 'notices' | 'session' | 'slots' | 'table'> &
  Pick<Solvers, 'solver'>;

/** So many touches in a row that play nothing show a player at a loss. */
const MOST_REFUSALS = 3;

/** What the guide has in mind about the game on the table. */
interface Visit {
  readonly id: string;
  readonly lookout: Lookout;
  /** The player has closed the offer of the way back to the opening, or to the win. */
  hasLeftOpening?: boolean;
  hasLeftWin?: boolean;
  /** The way to the next card move is being shown. */
  isLeading?: boolean;
  refusals: number;
}

/** Whether the stock has just gone all the way round, once more, with no card played. */
function hasTurnedInVain({ rules, position, steps }: Game): boolean {
  const turns = steps.length - 1 - steps.findLastIndex(({ moves }) => moves.some(isCardMove));
  const round = Math.ceil((position.stock.length + position.waste.length) / turnIn(rules, position.pass)) + 1;
  return turns > 0 && turns % round === 0;
}

/** Prompts each move of a guided game's opening, and then lets go, but for a lost win or a lost player. */
export class Guide {
  readonly #guidance = signal<Guidance>();
  /** A refusal hides the prompt for a moment, and that is when the ring is most needed. */
  readonly #refusal = signal<Notice>();
  #visit: Visit;
  #looking = new AbortController();

  constructor(private readonly needs: GuideNeeds) {
    const { dealer, session, slots, table } = needs;
    this.#visit = this.#newVisit();
    slots.pointedMoves.add(20, () => this.#ringed);
    // The coach's hint sees no hidden card, and so might be a move that the guide then takes back.
    slots.giveHint.add(5, () => this.#isGuided && ((): void => void this.#hint()));
    slots.deadEnd.add(
      5,
      () => this.#isGuided && ((left): Promise<DeadEndHelp | undefined> => this.#wayOut(left)),
    );
    // An earlier release's guided deal has no opening here, and has not been begun.
    if (this.#isGuided && table.live.isBlank && !openingOf(table.game)) session.replace(dealer.guided());
    table.listen((event) => this.#hear(event));
    this.#hear({ kind: 'opened' });
  }

  /** Takes up a guided game that was left half way, or else starts one. Whatever was closed, the guide speaks again. */
  async ask(rules: GuidedRules): Promise<void> {
    const { games, session, table } = this.needs;
    const { deal } = GUIDED_GAMES[rules];
    const isOnTable = this.#isGuided && table.game.rules.id === rules && table.game.deal === deal;
    const begun = isOnTable ? [table.live] : await games.unfinished(`${rules} ${deal}`).catch(unlessStorage);
    session.switchTo(
      begun?.find(({ details }) => details.origin === 'lesson') ??
        LiveGame.begin(new Game(rules, deal), 'lesson'),
    );
    this.#forgetClosed();
    void this.#update(this.#reminder());
  }

  get #isGuided(): boolean {
    const { game, details } = this.needs.table.live;
    return details.origin === 'lesson' && game.status === 'playing';
  }

  /** Nothing while something else is being said. */
  get #ringed(): Move | undefined {
    const [guidance, { shown, shownOffer }] = [this.#guidance.value, this.needs.notices];
    return shownOffer === 'lesson' || (shown && shown === this.#refusal.value) ? guidance?.ringed : undefined;
  }

  #newVisit(): Visit {
    const { solver, table } = this.needs;
    return { id: table.live.details.id, lookout: new Lookout(table.game.rules, solver), refusals: 0 };
  }

  #hear(event: GameEvent): void {
    const { notices, table } = this.needs;
    const isAnother = table.live.details.id !== this.#visit.id;
    if (isAnother) this.#visit = this.#newVisit();
    const visit = this.#visit;
    if (!this.#isGuided) return void this.#update();
    if (event.kind === 'refused') {
      this.#refusal.value = notices.shown;
      if (++visit.refusals === MOST_REFUSALS) void this.#lead();
      return;
    }
    visit.refusals = 0;
    if (event.kind === 'opened')
      return void this.#update(openingOf(table.game) || visit.isLeading ? undefined : this.#reminder());
    visit.isLeading &&= event.actions[0] === 'd';
    // Undo is as free as the guide's own button.
    if (event.actions[0] === 'u') queueMicrotask(() => table.rewindTo(table.game.steps.length));
    else void (event.actions[0] === 'd' && hasTurnedInVain(table.game) ? this.#lead() : this.#update());
  }

  #say(guidance?: Guidance): void {
    this.#guidance.value = guidance;
    this.needs.notices.offer('lesson', guidance?.notice);
  }

  /** Says what the position calls for, or else `otherwise`. Gives false if the solver was needed, and could not tell. */
  async #update(otherwise?: Guidance): Promise<boolean> {
    const { table } = this.needs;
    const [{ game }, visit] = [table, this.#visit];
    this.#looking.abort();
    const { signal: stop } = (this.#looking = new AbortController());
    const inOpening = this.#isGuided ? this.#inOpening() : undefined;
    this.#say(inOpening ?? otherwise);
    if (inOpening || !this.#isGuided) return true;
    const outlook = await visit.lookout.outlook(game, stop);
    if (stop.aborted || !outlook) return stop.aborted;
    if ('win' in outlook) {
      visit.hasLeftWin = false;
      if (visit.isLeading) this.#say(wayOn(game, outlook.win, (turns) => table.play(turns)));
    } else if (!visit.hasLeftWin) {
      const dismissed = (): void => void (visit.hasLeftWin = true);
      this.#say(thrownAway(game.steps.length - outlook.kept, () => this.#backToWin(outlook.kept), dismissed));
    }
    return true;
  }

  #inOpening(): Guidance | undefined {
    const { table } = this.needs;
    const [place, visit] = [placeOf(table.game), this.#visit];
    if (place.kind === 'opening') {
      visit.hasLeftOpening = visit.isLeading = false;
      return lesson(table.game, place.next, () => this.#skip());
    }
    if (place.kind === 'astray' && !visit.hasLeftOpening)
      return astray(
        () => table.rewindTo(place.kept),
        () => {
          visit.hasLeftOpening = true;
          void this.#update();
        },
      );
    return place.kind === 'handover' && !visit.isLeading ? handover() : undefined;
  }

  #reminder(): Guidance {
    const { dealer, session, table } = this.needs;
    return reminder(() => (openingOf(table.game) ? table.rewindTo(0) : session.switchTo(dealer.guided())));
  }

  #forgetClosed(): void {
    this.needs.notices.clear();
    Object.assign(this.#visit, { hasLeftOpening: false, hasLeftWin: false, isLeading: false });
  }

  /** Shows a player who is at a loss the way on, or the way back. */
  #lead(): Promise<boolean> {
    Object.assign(this.#visit, { hasLeftWin: false, isLeading: true });
    return this.#update();
  }

  async #hint(): Promise<void> {
    const { notices, slots } = this.needs;
    notices.clear();
    if (!(await this.#lead())) slots.giveHint.entries.at(1)?.();
  }

  #backToWin(kept: number): void {
    this.#visit.isLeading = true;
    this.needs.table.rewindTo(kept);
  }

  async #wayOut(left: AbortSignal): Promise<DeadEndHelp | undefined> {
    const outlook = await this.#visit.lookout.outlook(this.needs.table.game, left);
    if (!outlook || 'win' in outlook) return undefined;
    const run = (): void => this.#backToWin(outlook.kept);
    return () => ({ text: t`Going back costs nothing.`, choices: [{ label: t`Go back`, run }] });
  }

  /** The game is only set aside, since Skip lies near the stock and a thumb may slip. */
  #skip(): void {
    const { dealer, notices, session, table } = this.needs;
    session.switchTo(dealer.fresh(table.game.rules.id));
    notices.flash(t`Here is a deal of your own. The guided game waits under Menu, in Learn.`);
  }
}

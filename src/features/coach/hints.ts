import { computed, signal } from '@preact/signals-core';
import { isAutomatic, isCardMove, type Move } from '../../engine/actions.ts';
import type { Advice, Reason } from '../../engine/advice.ts';
import type { Card } from '../../engine/cards.ts';
import { turnIn } from '../../engine/rules.ts';
import { laidOpen, type Seen, seenIn } from '../../engine/seen.ts';
import { endGame, type LeavingNeeds } from '../../play/dealing/leaving.ts';
import { type Choice, type Notice, subjectsOf } from '../../play/navigation/notices.ts';
import type { Needs } from '../../play/play.ts';
import { reasonParts } from '../../words/advice.ts';
import { estimateText } from '../../words/chances.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import type { Ghost } from './ghost.ts';
import { type Questions, outOfRoom } from './questions.ts';
import type { SeenCards } from './seen-cards.ts';

type Sight = 'fair' | 'all';

interface Hint {
  readonly sight: Sight;
  readonly reason: Reason;
  /** What shows at once, and what shows if the player asks for more. */
  readonly text: string;
  readonly rest: string;
  readonly move?: Advice['move'];
  /** The plan that can be watched. */
  readonly line?: readonly Move[];
}

function allKnown(reason: Reason): Pick<Hint, 'text' | 'rest'> {
  const [lead, rest] = reasonParts(reason);
  return { text: t`With every card known: ${lead}`, rest };
}

const noWinTexts = (): Record<'unwinnable' | 'unknown', string> => ({
  unwinnable: t`With every card known, this game cannot be won.`,
  unknown: t`Even with every card known, no win was found in time.`,
});

const turnsOf = (reason: Reason): number => ('turns' in reason ? reason.turns : 0);

function pointable(hint?: Hint): Move | undefined {
  const move = hint?.move;
  return move && (move === 'd' || isCardMove(move)) ? move : undefined;
}

/** The card that a move lands on, which the hint names even when the move is some turns away. */
const seatOf = (reason: Reason): Card[] =>
  reason.code === 'play' && reason.turns > 0 && reason.onto ? [reason.onto] : [];

/** Points out a move and says why: from the cards seen, or if the player asks, from all of them. */
export class Hints {
  readonly #shown = signal<Hint>();
  /** What the last hint's notice is about, by which it is known whether folded or not. */
  #about?: Notice['about'];

  constructor(
    private readonly needs: LeavingNeeds & Needs<'preferences'>,
    private readonly questions: Questions,
    private readonly ghost: Ghost,
    private readonly seenCards: SeenCards,
  ) {
    needs.table.listen((event) => {
      if (event.kind === 'refused') return;
      const hint = this.#shown.peek();
      this.#shown.value = undefined;
      // A hint that is some turns away stays with a player who turns towards it.
      const isFollowed = event.kind === 'played' && event.actions[0] === 'd' && hint?.move === 'd';
      if (isFollowed && hint.reason.code !== 'draw' && needs.table.game.status === 'playing')
        void this.give(hint.sight, true);
    });
    // The cards seen take the room that an unfolded hint had, and it need not offer them any more.
    computed(() => seenCards.isOpen).subscribe((isOpen) => {
      const hint = this.#shown.peek();
      if (isOpen && hint && needs.notices.shown?.about === this.#about) this.#show(hint, true);
    });
  }

  /** The move that the table should point out. */
  get move(): Move | undefined {
    return pointable(this.#shown.value);
  }

  /** To ask again is to ask for more. */
  ask(): void {
    if (!this.#shown.peek() || !this.needs.notices.unfold()) void this.give();
  }

  /** One that `follows` on from the last leaves the cards to land in their own time. */
  async give(sight: Sight = 'fair', follows = false): Promise<void> {
    if (!follows) this.needs.table.catchUp();
    const hint = await this.questions.about((stop) =>
      sight === 'fair' ? this.#fair(stop) : this.#allSeeing(stop),
    );
    if (hint) this.#show(hint);
  }

  #show(hint: Hint, silent = false): void {
    const choices = this.#choicesFor(hint);
    const more = { text: hint.rest, choices: choices.filter(({ isAside }) => isAside) };
    this.#about = [...(subjectsOf(pointable(hint)) ?? []), ...seatOf(hint.reason)];
    this.needs.notices.show({
      text: sentences(hint.text, this.#spendsPass(hint) && t`This starts the next pass.`),
      choices: choices.filter(({ isAside }) => !isAside),
      more: more.text || more.choices.length > 0 ? more : undefined,
      about: this.#about,
      silent,
      reword: () => void this.give(hint.sight, true),
      dismissed: () => (this.#shown.value = undefined),
    });
    this.#shown.value = hint;
  }

  get #seen(): Seen {
    const { preferences, table } = this.needs;
    return seenIn(table.game, preferences.settings.autoHome);
  }

  async #fair(stop: AbortSignal): Promise<Hint | undefined> {
    const advice = await this.questions.solver.ask({ kind: 'advise', seen: this.#seen }, stop);
    if (!advice) return undefined;
    const { move, reason, chance, line } = advice;
    const isEstimate = reason.code === 'play' && reason.outlook !== 'unknown' && chance > 0 && chance < 1;
    const [text, grounds] = reasonParts(reason);
    const rest = sentences(grounds, isEstimate && estimateText(this.needs.table.game.rules.id, chance));
    return { sight: 'fair', move, reason, line, text, rest };
  }

  async #allSeeing(stop: AbortSignal): Promise<Hint | undefined> {
    const { game } = this.needs.table;
    const table = { ...this.#seen, position: game.position };
    const solution = await this.questions.analysis.judge(game, stop);
    if (!solution) return undefined;
    const { verdict, line, isOutOfRoom } = solution;
    if (verdict === 'winnable') {
      const reason = await this.questions.solver.ask({ kind: 'explain', table, line }, stop);
      return reason && { sight: 'all', move: line[0], reason, ...allKnown(reason) };
    }
    // A search for a win drops each line that cannot win, so the adviser is shown all, to bring cards home.
    const seen = { ...table, landmark: table, movesSince: [] };
    const advice = await this.questions.solver.ask({ kind: 'advise', seen }, stop);
    if (!advice) return undefined;
    const reason: Reason =
      advice.reason.code === 'play' ? { ...advice.reason, outlook: 'open' } : advice.reason;
    const noWin = isOutOfRoom ? outOfRoom() : noWinTexts()[verdict];
    const [lead, rest] = reasonParts(reason);
    const words = advice.chance === 1 ? allKnown(reason) : { text: sentences(noWin, lead), rest };
    return { sight: 'all', move: advice.move, reason, ...words };
  }

  #spendsPass({ reason }: Hint): boolean {
    const { rules, position } = this.needs.table.game;
    const turnsLeft = Math.ceil(position.stock.length / turnIn(rules, position.pass));
    return rules.passes < Infinity && turnsOf(reason) > turnsLeft;
  }

  #choicesFor({ sight, reason, move, line = [] }: Hint): Choice[] {
    const { table } = this.needs;
    const turn = (label: string): Choice => ({
      label,
      run: () => table.play(Array<Move>(turnsOf(reason)).fill('d'), true),
    });
    const { waste, stock, pass } = table.game.position;
    const hasSeenCards = !this.seenCards.isOpen && (waste.length > 0 || (pass > 1 && stock.length > 0));
    const seen = this.#seen;
    const hasPlan = line.filter((next) => isCardMove(next) && !isAutomatic(next)).length > 1;
    // Where nothing is hidden, seeing all adds only the solver's longer search.
    const maySeeMore = !laidOpen(seen.position) || (reason.code === 'play' && reason.outlook === 'unknown');
    return [
      reason.code === 'look' && turn(t`Look through`),
      reason.code === 'play' && reason.turns > 0 && turn(t`Turn to it`),
      move === 'e' && !table.live.isBlank && { label: t`End game`, run: () => endGame(this.needs) },
      hasPlan && { label: t`Watch the plan`, isAside: true, run: () => this.ghost.play(seen, line) },
      hasSeenCards && !hasPlan && { label: t`Cards seen`, isAside: true, run: () => this.seenCards.open() },
      sight === 'fair' &&
        maySeeMore && { label: t`All-seeing hint`, isAside: true, run: () => void this.give('all') },
    ].filter((choice) => choice !== false);
  }
}

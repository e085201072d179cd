import { lastNewPass } from '../../engine/rules.ts';
import { GROUND, IN_TALON } from '../board/board.ts';
import { NONE, suitOf, twinOf } from '../board/cards.ts';
import { NO_PARENT } from '../board/families.ts';
import { MoveList, NO_PILE } from '../board/move-list.ts';
import { cardOf, packMove, packTurning, passesBegun, TO_HOME, TURN, turningOf } from '../board/move.ts';
import { canOverflow } from './room/overflow.ts';
import { AT_HAND, type SearchBoard, TO_HOME_AS_TWIN } from './search-board.ts';

/** The moves that the solver tries. Every talon card that turning can reach is one move. */
export class SearchMoves extends MoveList<SearchBoard> {
  /** A bold list leaves out moves that are seldom of use, so running out of its moves proves nothing. */
  readonly isBold: boolean;
  /** Whether a turn of the stock is a move of its own, so that only the waste's top card plays. */
  private readonly turnsSingly: boolean;
  /**
   * In suit with the base cards home for good, a card has one place to sit, and sitting there is in nobody's way.
   * It needs filled spaces, as a free one is a second place, and piles that move whole and have no limit, or the
   * card would pin the one under it.
   */
  private readonly sittingIsSafe: boolean;
  /** Whether the search asks of each position in the last pass if it overflows. */
  private readonly testsLastPass: boolean;

  constructor(board: SearchBoard, { isBold = false, turnsSingly = false, testsLastPass = false } = {}) {
    super(board);
    this.isBold = isBold;
    this.turnsSingly = turnsSingly;
    this.testsLastPass = testsLastPass && canOverflow(board.rules) && !board.anyAtHand;
    const { build, layout, backFromFoundation, spaces, runs, pileLimit } = board.rules;
    this.sittingIsSafe =
      build === 'suit' &&
      layout.base !== 'dealt' &&
      runs !== 'top' &&
      pileLimit === Infinity &&
      !backFromFoundation &&
      spaces === 'filled' &&
      !board.anyAtHand;
  }

  fill(): void {
    const { tops, bottoms, reserveCard, anyRun, anyAtHand } = this.board;
    const spare = this.spareCard();
    if (spare !== NONE) return this.force(packMove(spare, TO_HOME));
    this.start('first space');
    if (this.turnsToLastPass) this.add(TURN | packTurning(0, this.board.passesLeft));
    // Where the last pass is tested, a talon move that fails the test need not be tried again after each other move.
    if (this.testsLastPass && this.addTalon()) return;
    if (anyAtHand) this.showLinks();
    for (let slot = 0; slot < tops.length; slot++) if (tops[slot] !== NONE) this.addHome(tops[slot]);
    if (anyRun) this.addCoveredHome();
    const homeward = this.count;
    if (reserveCard !== NONE) this.addLandings(reserveCard, NO_PILE);
    for (let slot = 0; slot < tops.length; slot++)
      if (tops[slot] !== NONE && this.board.mayMoveWhole(slot)) this.addLandings(bottoms[slot], slot);
    if (this.sittingIsSafe && this.count > homeward) return this.force(this.moves[homeward]);
    if (reserveCard !== NONE) this.addHome(reserveCard);
    if (!this.testsLastPass) this.addTalon();
    this.addShifts();
  }

  /** Whether the turning that begins the last pass is a move of its own, as one test may rule out all that follows it. */
  private get turnsToLastPass(): boolean {
    const { rules, pass, passesLeft, talonSize } = this.board;
    return this.testsLastPass && passesLeft > 0 && talonSize > 0 && lastNewPass(rules, pass) === rules.passes;
  }

  private force(move: number): void {
    this.moves[0] = move;
    this.count = 1;
  }

  /** A card whose going home is the only move to try. A wild card is left alone while its twin is on the tableau. */
  private spareCard(): number {
    const { board } = this;
    const { under } = board;
    for (let suit = 0; suit < 4; suit++) {
      const card = board.nextHome(suit);
      if (card >= 52 || under[card] === IN_TALON) continue;
      const isFree =
        under[card] <= GROUND
          ? !board.isCovered(card)
          : under[card] === AT_HAND || board.reserveCard === card;
      if (!isFree || !(board.isCleared || board.isSpare(card))) continue;
      if (!board.isWild(card) || under[twinOf(card)] === AT_HAND) return card;
    }
    return NONE;
  }

  /** Counts a pile as showing every family that it can with links from the hand. */
  private showLinks(): void {
    const { board, showing } = this;
    const { tops } = board;
    const { family } = board.families;
    for (let slot = 0; slot < tops.length; slot++) {
      if (tops[slot] === NONE) continue;
      // A chain of links that goes right round shows nothing new, and only ties up more cards.
      for (let card = board.linkOn(tops[slot]); card !== NONE && !(showing[family[card]] & (1 << slot));) {
        showing[family[card]] |= 1 << slot;
        card = board.linkOn(card);
      }
    }
  }

  /** Whether the cards of a suit below this one are home or at hand. */
  private canGoHome(card: number): boolean {
    const { board } = this;
    if (!board.anyAtHand) return board.isNextHome(card);
    const { under } = board;
    let step = board.nextHome(suitOf(card));
    while (
      step < card &&
      (under[step] === AT_HAND || (under[twinOf(step)] === AT_HAND && board.isWild(step)))
    )
      step += 4;
    return step === card;
  }

  protected override addHome(card: number, turning = 0): void {
    if (this.canGoHome(card)) this.add(packMove(card, TO_HOME) | turning);
    if (this.board.isWild(card) && this.canGoHome(twinOf(card))) this.add(packMove(card, TO_HOME_AS_TWIN));
  }

  /** Where any run moves, a covered card can go home once its cover has moved to another of its family. */
  private addCoveredHome(): void {
    const { under, tops } = this.board;
    for (let slot = 0; slot < tops.length; slot++) {
      for (let cover = tops[slot]; this.board.maySplitAt(cover, slot); cover = under[cover])
        if (this.seatsFor(cover, slot) !== 0) this.addHome(under[cover]);
    }
  }

  private addLandings(card: number, from: number, turning = 0): void {
    const { board, spaces } = this;
    this.addToPiles(card, this.seatsFor(card, from), turning);
    if (spaces === 0) return;
    // A card that may not fill a space may sit on a link that does. One link does all that a longer chain could.
    const parent = board.families.parent[card];
    const needsLink = board.anyAtHand && !board.mayFillSpace(card) && parent !== NO_PARENT;
    this.addToPiles(
      card,
      needsLink && board.atHand(parent) !== NONE ? spaces : this.spacesFor(card),
      turning,
    );
  }

  /** Says whether that leaves just one move to try. */
  private addTalon(): boolean {
    const { board, reach } = this;
    if (this.turnsSingly) {
      if (board.wasteSize > 0 && this.addTalonCard(board.wasteTop, 0)) return true;
      if (board.canTurn) this.add(board.nextTurn);
      return false;
    }
    const tooFar = this.turnsToLastPass ? board.passesLeft : Infinity;
    for (let i = 0, count = this.findReach(); i < count && passesBegun(reach[i]) < tooFar; i++)
      if (this.addTalonCard(cardOf(reach[i]), turningOf(reach[i])))
        return board.isEndless || cardOf(reach[i]) === board.wasteTop;
    return false;
  }

  /**
   * Says whether the card is the last to try. Where one is turned, a card's going brings no other card further away,
   * so one that is best played is never turned past. Where more are turned it does, and nothing in the talon is forced.
   */
  private addTalonCard(card: number, turning: number): boolean {
    const { board } = this;
    const first = this.count;
    const turnsOne = board.turn === 1;
    const isSpare = turnsOne && board.isNextHome(card) && board.isSpare(card);
    this.addHome(card, turning);
    if (!isSpare) this.addLandings(card, NO_PILE, turning);
    if (!isSpare && !(turnsOne && this.sittingIsSafe && this.seatsFor(card, NO_PILE) !== 0)) return false;
    if (board.isEndless || card === board.wasteTop) this.force(this.moves[first]);
    else this.count = first + 1;
    return true;
  }

  /** Moves of part of a pile, and back from the foundations. */
  private addShifts(): void {
    const { board, isBold } = this;
    const { under, tops } = board;
    for (let slot = 0; slot < tops.length; slot++) {
      for (let card = tops[slot]; board.maySplitAt(card, slot); card = under[card])
        if (!isBold || this.canGoHome(under[card]) || this.seatsReserve(under[card]))
          this.addLandings(card, slot);
    }
    for (let suit = 0; suit < 4; suit++) {
      const card = board.backFrom(suit);
      if (card !== NONE && (!isBold || this.seatsReserve(card))) this.addLandings(card, NO_PILE);
    }
  }

  /** Whether this card, on top of a pile, would give the reserve's top card a place that it lacks. */
  private seatsReserve(card: number): boolean {
    const { reserveCard } = this.board;
    return this.board.sitsOn(reserveCard, card) && this.seatsFor(reserveCard, NO_PILE) === 0;
  }
}

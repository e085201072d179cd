// Play once nothing is hidden. The solver says whether there is a win, and the plan goes towards it a stage at a time.
import type { Move } from '../../engine/actions.ts';
import { cardsHome, isWon, type Position } from '../../engine/position.ts';
import type { SeenPosition, Table } from '../../engine/seen.ts';
import { finishingLine } from '../../engine/shortcuts.ts';
import type { Stride } from '../search/full-line.ts';
import { easiestLines } from './easiest-lines.ts';
import { Explorer } from './explorer.ts';
import { type Network, worthOf } from './network/network.ts';
import { agree, Rehearsal } from './rehearsal.ts';
import { SeenBoard } from './seen-board.ts';
import { PATIENCE, type Verdicts } from './verdicts.ts';

/** A stage takes this many cards from the reserve or, once that is empty, from the talon. The last ends in the win. */
const STAGE = { reserve: 2, talon: 4 };
/** The search for the easiest gains. It lists those within some effort of the first, and the solver tries the best. */
const GAINS = { mostBoards: 1200, listed: 12, extraEffort: 10, tried: 4 };
/** What a unit of effort takes from a gain's worth. */
const WORTH_OF_EFFORT = 0.01;
/** How often the solver is asked again when safe cards spoil its line, before the stage is given up. */
const MOST_REPAIRS = 20;

const talonSize = ({ stock, waste }: SeenPosition): number => stock.length + waste.length;

/** A number that falls at the end of each stage, and never rises. */
export function stagesLeft(position: SeenPosition): number {
  const { length } = position.reserve;
  return length > 0 ? 52 + Math.ceil(length / STAGE.reserve) : Math.ceil(talonSize(position) / STAGE.talon);
}

/** A number that falls with each gain: a card out of the reserve, else out of the talon, else home. */
const gainsLeft = (reserve: number, talon: number, home: number): number =>
  reserve > 0 ? 104 + reserve : talon > 0 ? 52 + talon : 52 - home;

const gainsLeftAt = (position: Position): number =>
  gainsLeft(position.reserve.length, talonSize(position), cardsHome(position));

/** The few easiest ways to a gain, the best first. */
function easyGains({ rules, position }: Rehearsal, network: Network): (Move | Stride)[][] {
  const board = new SeenBoard(rules, position);
  const explorer = new Explorer(board, network, 0);
  const left = gainsLeftAt(position);
  const isGoal = (): boolean => gainsLeft(board.reserveSize, board.talonSize, board.cardsHome) < left;
  const gains: { moves: (Move | Stride)[]; effort: number; worth: number }[] = [];
  const quest = { waste: position.waste.length, mostBoards: GAINS.mostBoards, isGoal };
  for (const { steps, effort } of easiestLines(board, quest)) {
    if (gains.length === GAINS.listed || effort > (gains.at(0)?.effort ?? effort) + GAINS.extraEffort) break;
    gains.push({
      moves: board.strides(steps),
      effort,
      worth: worthOf(explorer.score()) - WORTH_OF_EFFORT * effort,
    });
  }
  return gains
    .sort((a, b) => b.worth - a.worth)
    .slice(0, GAINS.tried)
    .map(({ moves }) => moves);
}

/** Finds the stages of a win. */
export class Stages {
  private readonly verdicts: Verdicts;
  private readonly network: Network;

  constructor(verdicts: Verdicts, network: Network) {
    this.verdicts = verdicts;
    this.network = network;
  }

  /**
   * The next stage from a winnable position, unless the solver loses its way. Given moves already `played` from there,
   * it stops short as soon as they have left it.
   */
  *next(table: Table, played: readonly Move[]): Generator<void, Rehearsal | undefined> {
    let stage: Rehearsal | undefined = new Rehearsal(table);
    const left = stagesLeft(table.position);
    while (
      stage &&
      !isWon(stage.position) &&
      stagesLeft(stage.position) === left &&
      agree(stage.moves, played)
    )
      stage = yield* this.withGain(stage);
    return stage;
  }

  /** An easy gain is taken if the solver soon wins from there. That keeps the plan to wins that a person can follow. */
  private *withGain(start: Rehearsal): Generator<void, Rehearsal | undefined> {
    const { rules, position } = start;
    const finish = stagesLeft(position) === 0 && finishingLine(rules, position);
    for (const moves of finish ? [finish] : easyGains(start, this.network)) {
      const gain = start.copy();
      if (
        gain.follow(moves) &&
        (yield* this.verdicts.of(rules, gain.position, PATIENCE.quick)) === 'winnable'
      )
        return gain;
    }
    return yield* this.withSolversGain(start.copy());
  }

  private *withSolversGain(gain: Rehearsal): Generator<void, Rehearsal | undefined> {
    const left = gainsLeftAt(gain.position);
    const isGained = (): boolean => gainsLeftAt(gain.position) < left;
    for (let repairs = 0; repairs < MOST_REPAIRS; repairs++) {
      const win = yield* this.verdicts.win(gain.rules, gain.position);
      if (!win) return undefined;
      gain.follow(win, isGained);
      if (isGained()) return gain;
    }
    return undefined;
  }
}

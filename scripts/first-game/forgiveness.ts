import { destination, goesHome, type Move, movedCard } from '../../src/engine/actions.ts';
import { applyMove } from '../../src/engine/moves.ts';
import { cardsIn, pileHolding, type Position, slotOf } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { seededRandom } from '../../src/solver/adviser/random.ts';
import { HOME, packMove, RESERVE, WASTE } from '../../src/solver/grades/move.ts';
import { Panel } from '../../src/solver/grades/panel.ts';
import { Table } from '../../src/solver/grades/table.ts';

type Step = number | 'd';

/** A table on which every try begins with the same moves. */
class OpenedTable extends Table {
  opening: readonly Step[] = [];

  restart(): void {
    super.restart();
    for (const step of this.opening) {
      if (step === 'd') this.turn();
      else this.play(step);
    }
  }
}

function stepOf(position: Position, move: Move): Step {
  if (move === 'd') return move;
  const from = pileHolding(position, movedCard(move));
  const pile = cardsIn(position, from);
  return packMove(
    from === 'reserve' ? RESERVE : from === 'waste' ? WASTE : slotOf(from),
    goesHome(move) ? HOME : slotOf(destination(move)),
    pile.length - pile.indexOf(movedCard(move)),
  );
}

const table = new OpenedTable(RULES.medium);
const panel = new Panel(table);
const random = seededRandom(1);

/** The tries that ordinary players lose after an opening, counted no further than one past `most`. */
export function losses(start: Position, opening: readonly Move[], tries: number, most: number): number {
  let position = start;
  table.deal(start);
  table.opening = opening.map((move) => {
    const step = stepOf(position, move);
    position = applyMove(RULES.medium, position, move);
    return step;
  });
  let lost = 0;
  for (let tried = 0; tried < tries && lost <= most; tried++) if (!panel.wins(random)) lost++;
  return lost;
}

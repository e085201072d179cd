import { signal } from '@preact/signals-core';
import type { Day } from '../../daily/dates.ts';
import type { Move } from '../../engine/actions.ts';
import type { Card } from '../../engine/cards.ts';
import type { Game } from '../../engine/game.ts';
import type { Grade } from '../../engine/grades.ts';
import type { Position } from '../../engine/position.ts';
import type { Choice, Notice } from './notices.ts';

type Source<Entry> = () => Entry | false | undefined;

/** A place that features add to. An entry is asked for afresh at each drawing, and may then decline. */
class Slot<Entry> {
  readonly #sources = signal<readonly { place: number; source: Source<Entry> }[]>([]);

  /** The lowest place first. */
  get entries(): Entry[] {
    return this.#sources.value.flatMap(({ source }) => source() || []);
  }

  add(place: number, source: Source<Entry>): void {
    this.#sources.value = [...this.#sources.peek(), { place, source }].sort((a, b) => a.place - b.place);
  }
}

/** `icon` is a path on a grid of 24. */
export interface Tool extends Choice {
  readonly icon: string;
  readonly unavailable?: boolean;
  /** A line under the label, in the menu. */
  readonly detail?: string;
  /** What waits behind it. The row that leads to its menu says so too. */
  readonly news?: string;
}

export interface Shortcut {
  readonly keys: readonly string[];
  readonly does: string;
  /** Whether it works in a lesson too, where only cards are played. */
  readonly playsCards?: boolean;
  readonly run: (press: { key: string; timeStamp: number }) => void;
}

/** Runs what may fail, and shows the words that it gives, or its error. */
type TaskRunner = (work: () => Promise<string | void>) => void;

type DayPanel = (date: Day, runTask: TaskRunner) => unknown;

/** What the player has off the device. */
export interface KeptElsewhere {
  /** What the player has yet to settle about it, which comes before all else. */
  readonly renderQuestion: (runTask: TaskRunner) => unknown;
  /** Its controls. */
  readonly render: (runTask: TaskRunner) => unknown;
  /** What becomes of it if the device is erased. */
  readonly ifErased: string;
  /** Finds out how it stands, after an import of a backup with this secret. */
  readonly afterImport: (secret: string) => Promise<() => string>;
}

/** What to add to the notice of a dead end. It is asked again after each move there. */
export type DeadEndHelp = () => { readonly text?: string; readonly choices: readonly Choice[] };

/** A game that the player has yet to play, and the way to it. */
export interface Unplayed {
  readonly game: Game;
  readonly title: () => string;
  readonly play: () => void;
}

/** A position that a plan would come to, with the cards that it has moved so far, and its next move. */
export interface GhostPlay {
  readonly position: Position;
  readonly ghosts: readonly Card[];
  readonly next?: Move;
}

/** Where features show in the shell, and in one another, without either knowing the other. */
export class Slots {
  /** What the Hint button does. */
  readonly giveHint = new Slot<() => void>();
  /** Shown in place of the points, in a game that is played for something else. */
  readonly scoreFigure = new Slot<string>();
  /** A word under the score, which makes the score a button. */
  readonly scoreNote = new Slot<Choice & { readonly warns: boolean }>();
  /** Moves to point out on the table. A tap on such a card plays that move. */
  readonly pointedMoves = new Slot<Move>();
  /** Shown in place of the game's own position, while a plan is being watched. */
  readonly ghostPlay = new Slot<GhostPlay>();
  /** What lies beside the piles, in the table's slot named `dock`. They make room for it while it is open. */
  readonly dock = new Slot<{ readonly element: Element; readonly isOpen: boolean }>();
  /** Works out what help there is at a dead end, until the player has `left` it. The notice waits for it. */
  readonly deadEnd = new Slot<(left: AbortSignal) => Promise<DeadEndHelp | undefined>>();
  /** The menu's rows, which are never more than seven; those under Friends; and those under Settings. */
  readonly playMenu = new Slot<Tool>();
  readonly friendsMenu = new Slot<Tool>();
  readonly appMenu = new Slot<Tool>();
  /** The choice of what is dealt, in New. */
  readonly dealChoice = new Slot<Element>();
  /** The grade of the deal on the table, where it was opened by its number. */
  readonly chosenGrade = new Slot<Grade>();
  /** What a finished game's sheet says first, in place of its usual heading and verdict. */
  readonly resultLead = new Slot<{ readonly heading: string; readonly text: string }>();
  /** What a finished game achieved, in a word or two, and what it has earned. */
  readonly resultMarks = new Slot<string>();
  readonly resultOffers = new Slot<Notice>();
  /** Figures to hold its score against. */
  readonly resultRows = new Slot<{ readonly name: string; readonly value: number | string }>();
  /** What to do next, on a finished game's sheet. The first is stressed. */
  readonly afterGame = new Slot<Choice>();
  /** What else can be done with it, under its details. */
  readonly resultExtras = new Slot<Choice>();
  /** Finds what someone else's game of a deal would give away. */
  readonly unplayed = new Slot<(deal: number) => Promise<Unplayed[]>>();
  /** On a date's sheet: the boards, and what comes under its buttons. */
  readonly dayBoards = new Slot<DayPanel>();
  readonly dayFooter = new Slot<DayPanel>();
  readonly shortcuts = new Slot<Shortcut>();
  readonly keptElsewhere = new Slot<KeptElsewhere>();
}

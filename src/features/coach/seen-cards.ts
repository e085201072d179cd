import { computed, signal } from '@preact/signals-core';
import type { Move } from '../../engine/actions.ts';
import type { Card } from '../../engine/cards.ts';
import type { Needs } from '../../play/play.ts';
import { t } from '../../words/language.ts';
import type { Assistance } from './assistance.ts';
import type { Turn } from './stock-memory.ts';

/** Whether the cards seen are on show. That is help, so it is asked for afresh in each game. */
export class SeenCards {
  readonly #isAskedFor = signal(false);
  readonly #held = signal<Card>();
  readonly #isOffered = computed(() => {
    const { attempts, table } = this.needs;
    const { status, position } = table.game;
    return (
      status === 'playing' &&
      position.stock.length + position.waste.length > 0 &&
      !attempts.guards(table.live)
    );
  });

  constructor(
    private readonly needs: Needs<'attempts' | 'navigation' | 'notices' | 'table'>,
    private readonly assistance: Assistance,
  ) {
    needs.table.listen(({ kind }) => {
      if (kind === 'opened') this.close();
      else if (kind === 'played' && this.isOpen && !this.isFixed) assistance.noteGiven();
    });
  }

  get isOpen(): boolean {
    return (this.#isAskedFor.value || this.isFixed) && this.isOffered;
  }

  /** A lesson's position begins in mid-game, so the cards seen are part of it. */
  get isFixed(): boolean {
    return this.needs.table.live.isTrial;
  }

  /** The waste's card, while the player holds it. */
  get held(): Card | undefined {
    const card = this.#held.value;
    return card === this.needs.table.game.position.waste.at(-1) ? card : undefined;
  }

  hold(card?: Card): void {
    this.#held.value = card;
  }

  /** Whether there is anything that may be shown. */
  get isOffered(): boolean {
    return this.#isOffered.value;
  }

  open(): void {
    const { notices, table } = this.needs;
    if (!this.assistance.isAllowed()) return;
    if (!this.isOffered) return notices.flash(t`The stock and the waste are empty.`, ['stock']);
    if (!table.live.isBlank) this.assistance.noteGiven();
    this.#isAskedFor.value = true;
    notices.speak(t`Cards seen`);
  }

  close(): void {
    this.#isAskedFor.value = false;
  }

  toggle(): void {
    if (this.isOpen) this.close();
    else this.open();
  }

  /** No safe card is sent home on the way, as that could change what the turns bring up. */
  turnTo({ away = 0, spendsPass }: Turn): void {
    const { navigation, notices, table } = this.needs;
    if (navigation.stage && !navigation.stage.isPlayable) return;
    const run = (): void => table.play(Array<Move>(away).fill('d'));
    if (!spendsPass) return run();
    notices.show({
      text: t`This starts the next pass.`,
      about: ['stock'],
      choices: [{ label: t`Turn to it`, run }],
    });
  }
}

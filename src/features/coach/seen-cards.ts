import { computed, signal } from '@preact/signals-core';
import type { Move } from '../../engine/actions.ts';
import type { Needs } from '../../play/play.ts';
import { t } from '../../words/language.ts';
import type { Assistance } from './assistance.ts';
import type { Turn } from './stock-memory.ts';

/** Whether the cards seen are on show. That is help, so it is asked for afresh in each game. */
export class SeenCards {
  readonly #isAskedFor = signal(false);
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
    private readonly needs: Needs<'attempts' | 'notices' | 'table'>,
    private readonly assistance: Assistance,
  ) {
    needs.table.listen(({ kind }) => {
      if (kind === 'opened') this.close();
      else if (kind === 'played' && this.isOpen) assistance.noteGiven();
    });
  }

  get isOpen(): boolean {
    return this.#isAskedFor.value && this.isOffered;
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
    const { notices, table } = this.needs;
    const run = (): void => table.play(Array<Move>(away).fill('d'));
    if (!spendsPass) return run();
    notices.show({
      text: t`This starts the next pass.`,
      about: ['stock'],
      choices: [{ label: t`Turn to it`, run }],
    });
  }
}

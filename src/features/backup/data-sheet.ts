import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { Slots } from '../../play/navigation/slots.ts';
import { actions, busy, button, confirmation } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';
import { isolated } from '../../words/names.ts';
import { sentences } from '../../words/prose.ts';
import type { Asking, Backups } from './backups.ts';
import type { Step } from './messages.ts';

const stepTexts = (): Record<'export' | 'import', Record<Step['step'], string>> => ({
  export: { reading: t`Reading your games…`, checking: t`Checking your games…`, saving: t`Saving…` },
  import: { reading: t`Reading the backup…`, checking: t`Checking its games…`, saving: t`Saving its games…` },
});

@customElement('data-sheet')
export class DataSheet extends Sheet {
  @state() private isAsking = false;
  @query('input[type=file]') private picker!: HTMLInputElement;

  static styles = [
    Sheet.styles,
    css`
      /* The progress lies over the buttons, which keep their room. */
      .backup {
        display: grid;
      }
      .backup > * {
        grid-area: 1 / 1;
      }
      .backup .action {
        flex-basis: 100%;
      }
      .backup:has(.busy) .actions {
        visibility: hidden;
      }
    `,
  ];

  constructor(
    private readonly backups: Backups,
    private readonly elsewhere: Slots['keptElsewhere'],
  ) {
    super();
    backups.discard();
  }

  get heading(): string {
    return t`Your data`;
  }

  /** A question that is walked away from is answered with no. */
  disconnectedCallback(): void {
    super.disconnectedCallback();
    const { doing } = this.backups;
    if (doing?.job === 'ask') doing.answer(false);
  }

  /** The question about erasing opens at the foot of the sheet, where it may be out of sight. */
  protected updated(changed?: PropertyValues): void {
    super.updated();
    if (this.isAsking && changed?.has('isAsking'))
      this.renderRoot.querySelector('.body')?.lastElementChild?.scrollIntoView();
  }

  protected renderBody(): TemplateResult {
    const { doing } = this.backups;
    if (doing?.job === 'ask') return this.#renderQuestion(doing);
    return html`
      ${this.elsewhere.entries.map(({ renderQuestion }) => renderQuestion(this.runTask))}
      <p>
        ${t`A backup is one file with all that you have here. Importing it adds to what is here and doubles nothing.`}
      </p>
      <div class="backup">
        ${this.#renderBackup()}
        ${doing && 'step' in doing ? busy(stepTexts()[doing.job][doing.step], doing.share) : nothing}
      </div>
      <input type="file" hidden @change=${this.#picked} />
      ${this.elsewhere.entries.map(({ render }) => render(this.runTask))}
      <h3>${t`Erase`}</h3>
      ${this.#renderErase()}
    `;
  }

  #renderQuestion({ name, answer }: Asking): TemplateResult {
    return html`<p role="alert">
        <b
          >${name ? t`This backup was made by ${isolated(name)}. Is that you?` : t`Did you make this backup?`}</b
        >
      </p>
      <p>
        ${name ? t`If so, its scores and circles on the leaderboard become yours on this device too.` : t`If so, its daily results and challenges count as yours.`}
      </p>
      ${actions(
        button(t`No, someone else’s`, () => answer(false)),
        button(t`Yes, it is mine`, () => answer(true)),
      )}`;
  }

  #renderBackup(): TemplateResult {
    const { backups } = this;
    return actions(
      backups.isReady
        ? button(
            t`Save the backup`,
            this.#unlessBusy(() => this.runTask(() => backups.handOver())),
            'primary',
          )
        : button(
            t`Export a backup`,
            this.#unlessBusy(() => this.runTask(() => backups.export())),
          ),
      button(
        t`Import a backup`,
        this.#unlessBusy(() => this.picker.click()),
      ),
    );
  }

  #renderErase(): TemplateResult {
    const { backups } = this;
    if (backups.doing?.job === 'erase') return busy(t`Erasing…`);
    if (!this.isAsking)
      return actions(
        button(
          t`Erase my data`,
          this.#unlessBusy(() => (this.isAsking = true)),
          'danger',
        ),
      );
    const erase = (): void => this.runTask(() => backups.erase());
    const elsewhere = sentences(...this.elsewhere.entries.map(({ ifErased }) => ifErased));
    return confirmation({
      question: t`Erase every game, result and setting on this device? This cannot be undone.`,
      detail: elsewhere,
      yes: [t`Erase this device`, this.#unlessBusy(erase)],
      no: [t`Keep my data`, () => (this.isAsking = false)],
    });
  }

  #unlessBusy(run: () => void): (() => void) | undefined {
    return this.backups.doing ? undefined : run;
  }

  #picked(): void {
    const file = this.picker.files?.[0];
    if (file && !this.backups.doing) this.runTask(() => this.backups.import(file));
    this.picker.value = '';
  }
}

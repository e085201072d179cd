import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { parsePasted } from '../../play/links/shared-links.ts';
import type { Route } from '../../play/navigation/routes.ts';
import type { Needs } from '../../play/play.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import '../../ui/kit/text-form.ts';
import { t } from '../../words/language.ts';
import { sentences } from '../../words/prose.ts';
import { fullName } from '../../words/rule-names.ts';

@customElement('open-sheet')
export class OpenSheet extends Sheet {
  constructor(
    private readonly needs: Needs<'table' | 'session'>,
    { pastes }: Route<'open'>,
  ) {
    super();
    // Safari gives the clipboard only during the tap that asks for it.
    if (pastes) this.runTask(() => this.#paste());
  }

  get heading(): string {
    return t`Open a deal`;
  }

  protected renderBody(): TemplateResult {
    const { table } = this.needs;
    const rules = table.game.rules.id;
    const open = ({ detail }: CustomEvent<string>): void => this.runTask(() => this.#open(detail));
    return html`<text-form
        label=${t`Deal number, link or record`}
        action=${t`Open`}
        @text-submit=${open}
      ></text-form>
      <p class="soft">
        ${sentences(t`A number is dealt as ${fullName(rules)}.`, table.live.isUnderWay && t`Your present game is kept under New → Games in progress.`)}
      </p>`;
  }

  #open(text: string): Promise<void> {
    const { table, session } = this.needs;
    return session.follow(parsePasted(text, table.game.rules.id));
  }

  async #paste(): Promise<string | void> {
    const text = await navigator.clipboard.readText().catch(() => '');
    return text.trim() ? this.#open(text) : t`Nothing was pasted. Copy the link, and paste it in the box.`;
  }
}

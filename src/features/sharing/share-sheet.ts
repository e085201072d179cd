import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { formatRecord } from '../../engine/notation.ts';
import type { Link } from '../../play/links/links.ts';
import { formatLink } from '../../play/links/shared-links.ts';
import type { Needs } from '../../play/play.ts';
import { ICONS } from '../../ui/icons.ts';
import { row } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { dealTitle, gameTitle } from '../../words/games.ts';
import { t } from '../../words/language.ts';

@customElement('share-sheet')
export class ShareSheet extends Sheet {
  constructor(private readonly needs: Needs<'attempts' | 'table'>) {
    super();
  }

  get heading(): string {
    return t`Share`;
  }

  protected renderBody(): unknown {
    const { attempts, table } = this.needs;
    return attempts.guards(table.live) ? this.#renderGuarded() : this.#renderOpen();
  }

  #renderGuarded(): TemplateResult {
    const link = this.#sharing(t`Canfield’s daily deal`, {
      kind: 'daily',
      date: this.needs.table.live.details.date,
    });
    return html`${row(ICONS.share, t`Share the daily deal`, link, t`A link that gives nothing away`)}
      <p class="soft">${t`The deal’s number and your moves can be shared once your attempt is over.`}</p>`;
  }

  #renderOpen(): unknown[] {
    const { game, isBlank } = this.needs.table.live;
    const { deal, record } = game;
    const rules = game.rules.id;
    const watch = this.#sharing(gameTitle(game), { kind: 'watch', record });
    return [
      row(
        ICONS.share,
        t`Share this deal`,
        this.#sharing(dealTitle(game), { kind: 'deal', rules, deal }),
        dealTitle(game),
      ),
      isBlank ? nothing : row(ICONS.play, t`Share this game`, watch, t`A link to watch it move by move`),
      row(
        ICONS.games,
        t`Copy the record`,
        () => this.sharer.copy(formatRecord(record)),
        t`The game as one line of text`,
      ),
    ];
  }

  #sharing(title: string, link: Link): () => void {
    return () => this.sharer.share(`${title}\n${formatLink(link, location.href)}`);
  }
}

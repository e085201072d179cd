import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Needs } from '../../play/play.ts';
import { menu } from '../../ui/kit/controls.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { t } from '../../words/language.ts';

@customElement('friends-sheet')
export class FriendsSheet extends Sheet {
  constructor(private readonly needs: Needs<'slots'>) {
    super();
  }

  get heading(): string {
    return t`Friends`;
  }

  protected renderBody(): TemplateResult {
    return menu(this.needs.slots.friendsMenu.entries);
  }
}

import { LitElement, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { App } from '../app/app.ts';

/** An element that draws again whenever the app changes. */
export class AppElement extends LitElement {
  @property({ attribute: false }) app!: App;
  private stopListening?: () => void;

  protected update(changed: PropertyValues): void {
    super.update(changed);
    if (this.isConnected) this.stopListening ??= this.app.changes.listen(() => this.requestUpdate());
  }

  disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopListening?.();
  }
}

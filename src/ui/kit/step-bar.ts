import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { icon } from '../icons.ts';
import { Panel } from './panel.ts';

/** With no `run`, there is no step that way. */
interface Step {
  readonly label: string;
  readonly run?: () => void;
}

/** Not the chevron of a sheet's Back, which is close by. */
const ARROWS = { previous: 'M15 7v10l-7-5z', next: 'M9 7v10l7-5z' };

/** A heading, any control that it is given, and two arrows. */
@customElement('step-bar')
export class StepBar extends Panel {
  @property() label = '';
  @property({ attribute: false }) previous!: Step;
  @property({ attribute: false }) next!: Step;

  static styles = [
    Panel.styles,
    css`
      :host {
        display: flex;
        align-items: start;
        margin-inline-end: -12px;
        color: var(--accent);
      }
      h3 {
        flex: 1;
        align-self: center;
        margin: 0;
        font-size: min(1.0625rem, 7vw);
      }
      .icon {
        fill: currentColor;
        scale: var(--mirror) 1;
      }
    `,
  ];

  render(): TemplateResult {
    const arrow = ({ label, run }: Step, path: string): TemplateResult =>
      html`<button aria-label=${label} aria-disabled=${!run} @click=${run}>${icon(path)}</button>`;
    return html`<h3 aria-live="polite">${this.label}</h3>
      <slot></slot>${arrow(this.previous, ARROWS.previous)}${arrow(this.next, ARROWS.next)}`;
  }
}

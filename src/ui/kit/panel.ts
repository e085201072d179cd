import { css, type CSSResultGroup } from 'lit';
import { baseStyles } from '../base-styles.ts';
import { emit } from '../events.ts';
import { WatchingElement } from '../watching-element.ts';
import { controlStyles } from './control-styles.ts';
import { textStyles } from './text-styles.ts';

/**
 * A sheet, or a part of one.
 *
 * @fires panel-drawn
 */
export class Panel extends WatchingElement {
  static styles: CSSResultGroup = [
    baseStyles,
    textStyles,
    controlStyles,
    css`
      :host {
        display: block;
      }
    `,
  ];

  protected updated(): void {
    emit(this, 'panel-drawn', undefined);
  }
}

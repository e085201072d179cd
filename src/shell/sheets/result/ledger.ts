import { html, type TemplateResult } from 'lit';
import { numeral } from '../../../words/numbers.ts';

/** A row of a table of figures. An empty figure is one that has yet to come. */
export const ledgerLine = (name: string, figure: number | string): TemplateResult =>
  html`<tr class=${figure === '' ? 'awaited' : ''}>
    <th scope="row">${name}</th>
    <td><bdi>${typeof figure === 'number' ? numeral(figure) : figure}</bdi></td>
  </tr>`;

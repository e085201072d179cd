import { css } from 'lit';
import { nameCellStyles } from '../../ui/kit/player-name.ts';
import { Sheet } from '../../ui/kit/sheet.ts';
import { tableStyles } from '../../ui/kit/text-styles.ts';

/** For a sheet that lists members. */
export const memberTableStyles = [
  Sheet.styles,
  tableStyles,
  nameCellStyles,
  css`
    /* One height, so that nothing moves when a reply adds rows. */
    :host {
      height: 34rem;
    }
    .foot .actions {
      margin-top: var(--space-2);
    }
    .control {
      height: 45px;
      padding: 0;
    }
    .control button {
      padding: 0 6px;
      color: var(--accent);
      font-weight: 600;
    }
    small {
      padding: 0 6px;
    }
    .you {
      background: var(--raised);
    }
    .you td {
      font-weight: 700;
    }
  `,
];

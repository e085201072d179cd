import { css } from 'lit';
import { TIMING } from '../theme/timing.ts';

export const controlStyles = css`
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    align-items: start;
    column-gap: 32px;
  }
  .row {
    display: flex;
    align-items: center;
    align-self: stretch;
    gap: var(--space-3);
    width: 100%;
    min-height: 52px;
    padding: 6px var(--space-1);
    border-bottom: 1px solid var(--line);
    border-radius: 0;
    font-weight: 600;
    line-height: 1.3;
    text-align: start;
    cursor: pointer;
  }
  .row > span {
    flex: 1;
  }
  .row .icon {
    color: var(--accent);
    stroke-width: 1.5;
  }
  .row .news {
    color: var(--accent);
    font-weight: 700;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: var(--space-3);
  }
  .actions + .actions {
    margin-top: var(--space-2);
  }
  .actions:has(> .quiet) {
    justify-content: center;
    gap: 0;
    margin-top: var(--space-1);
  }
  .action {
    flex: 1 1 auto;
    min-height: 48px;
    padding: 6px 14px;
    border: 1px solid var(--rule);
    font-weight: 600;
    line-height: 1.2;
  }
  .action:active {
    background-color: var(--raised);
  }
  /* A keyline inside the fill, as on a printed label. */
  .action.primary {
    border-color: var(--accent);
    background-color: var(--accent);
    box-shadow:
      inset 0 0 0 2px var(--accent),
      inset 0 0 0 3px color-mix(in srgb, var(--on-accent) 45%, transparent);
    color: var(--on-accent);
    font-weight: 700;
    outline-offset: 2px;
  }
  .actions > .primary {
    flex-basis: 100%;
  }
  .action.quiet {
    flex: 0 1 auto;
    min-height: 44px;
    padding: 0 10px;
    border-color: transparent;
    color: var(--accent);
    font-size: 0.875rem;
    text-decoration: underline 1px var(--rule);
    text-underline-offset: 0.3em;
  }
  .action.danger {
    border-color: currentColor;
    color: var(--danger);
  }
  .busy {
    display: grid;
    align-content: center;
    gap: 6px;
    min-height: 48px;
    margin-top: var(--space-3);
    font-weight: 600;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .field {
    display: block;
    width: 100%;
    min-height: 48px;
    margin-top: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--rule);
    border-radius: var(--round-control);
    background: color-mix(in srgb, var(--sheet), #fff 6%);
    box-shadow: inset 0 1px 2px #0002;
    color: var(--ink);
    font: 1rem var(--face);
    text-overflow: ellipsis;
  }
  select.field {
    --arrow-at: right;
    padding-inline-end: 34px;
    appearance: none;
    background-image: conic-gradient(from -40deg at 50% 100%, var(--accent) 80deg, transparent 0);
    background-position: var(--arrow-at) 12px center;
    background-repeat: no-repeat;
    background-size: 12px 7px;
    cursor: pointer;
  }
  select.field:dir(rtl) {
    --arrow-at: left;
  }
  [role='switch'] {
    flex: none;
    width: 46px;
    height: 28px;
    margin: 0;
    appearance: none;
    border: 1px solid var(--ink-soft);
    border-radius: 14px;
    background: radial-gradient(circle, var(--ink-soft) 8px, transparent 9px) 0 / 26px no-repeat;
    cursor: pointer;
    scale: var(--mirror) 1;
    outline-offset: 2px;
  }
  [role='switch']:checked {
    border-color: var(--accent);
    background: radial-gradient(circle, var(--on-accent) 10px, transparent 11px) 100% / 26px no-repeat
      var(--accent);
  }
  @media (prefers-reduced-motion: no-preference) {
    [role='switch'] {
      transition: background-position ${TIMING.appear}ms;
    }
  }
  @media (hover: hover) {
    label.row:hover,
    summary:hover {
      background-color: var(--raised);
    }
    .field:hover {
      border-color: var(--accent);
    }
  }
  @media (forced-colors: active) {
    /* The browser puts the page's colour behind all text, so words on a fill could not be read. */
    .action.primary {
      border-width: 3px;
      background: none;
      color: inherit;
    }
    .action.quiet {
      border: 0;
    }
    button.row {
      border-width: 0 0 1px;
    }
    select.field,
    [role='switch'] {
      appearance: auto;
    }
  }
`;

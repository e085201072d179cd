import { css } from 'lit';

export const sheetStyles = css`
  dialog {
    --focus: var(--accent);
    width: min(100%, 30rem);
    max-width: none;
    max-height: calc(100% - 20px - env(safe-area-inset-top));
    margin: auto auto 0;
    padding: 0;
    border: 1px solid transparent;
    border-radius: 22px 22px 0 0;
    background: var(--sheet);
    color: var(--ink);
    box-shadow: 0 0 40px #0006;
    line-height: 1.4;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  dialog::backdrop {
    background: #0007;
  }
  @media (min-width: 560px) and (min-height: 560px) {
    dialog {
      max-height: min(100% - 48px, 52rem);
      margin: auto;
      border-radius: 22px;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    dialog[open] {
      animation: rise 0.2s cubic-bezier(0.2, 0.7, 0.3, 1);
    }
  }
  @keyframes rise {
    from {
      translate: 0 40px;
    }
  }

  .top {
    display: flex;
    align-items: center;
    padding: 10px 8px 4px 20px;
  }
  .top .back {
    margin-left: -14px;
  }
  h2 {
    flex: 1;
    margin: 0;
    font: 600 1.375rem/1.2 var(--serif);
  }
  h2:focus-visible {
    outline: none;
  }
  .body {
    padding: 4px 20px calc(18px + env(safe-area-inset-bottom));
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  h3 {
    margin: 20px 0 6px;
    font: 600 1.0625rem/1.3 var(--serif);
  }
  p,
  ol {
    margin: 8px 0;
  }
  li {
    margin: 6px 0;
  }
  small,
  .soft {
    color: var(--ink-soft);
    font-size: 0.85rem;
    font-weight: 400;
  }
  small {
    display: block;
  }
  a {
    color: var(--accent);
  }
  .icon {
    vertical-align: middle;
  }
  .message {
    margin: 0 20px;
    font-weight: 600;
  }
  .message:not(:empty) {
    margin-bottom: 8px;
    padding: 8px 12px;
    border-radius: 10px;
    background: var(--raised);
  }
  .fault {
    color: var(--danger);
  }

  .row {
    display: flex;
    align-items: center;
    gap: 14px;
    width: calc(100% + 20px);
    min-height: 48px;
    margin: 0 -10px;
    padding: 6px 10px;
    font-weight: 500;
    text-align: left;
  }
  .row > span {
    flex: 1;
  }
  .row .icon {
    color: var(--accent);
  }
  .row[aria-current='true'] {
    background-color: var(--raised);
  }
  hr {
    margin: 8px 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: 12px;
  }
  .action {
    flex: 1 1 auto;
    min-height: 48px;
    padding: 6px 16px;
    background-color: var(--raised);
    font-weight: 600;
  }
  .action.primary {
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .actions > .primary {
    flex-basis: 100%;
  }
  .action.danger {
    color: var(--danger);
  }

  form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 8px;
    margin: 10px 0;
  }
  form label {
    flex: 99 1 10rem;
    color: var(--ink-soft);
    font-size: 0.85rem;
  }
  form input,
  textarea,
  select {
    display: block;
    width: 100%;
    min-height: 48px;
    margin-top: 4px;
    padding: 8px 12px;
    border: 1px solid var(--ink-soft);
    border-radius: 12px;
    background: var(--sheet);
    color: var(--ink);
    font: 1rem var(--sans);
  }
  input[type='checkbox'] {
    flex: none;
    width: 46px;
    height: 28px;
    margin: 0;
    appearance: none;
    border: 2px solid var(--ink-soft);
    border-radius: 14px;
    background: radial-gradient(circle, var(--ink-soft) 8px, transparent 9px) 0 / 24px no-repeat;
    cursor: pointer;
    transition: background-position 0.15s;
    outline-offset: 2px;
  }
  input[type='checkbox']:checked {
    border-color: var(--accent);
    background: radial-gradient(circle, var(--on-accent) 10px, transparent 11px) 100% / 24px no-repeat
      var(--accent);
  }
  fieldset {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px;
    min-width: 0;
    margin: 8px 0;
    padding: 0;
    border: 0;
  }
  legend {
    float: left;
    flex: 1;
    padding: 0;
    font-weight: 500;
  }
  input[type='radio'] {
    width: 40px;
    height: 40px;
    margin: 0;
    appearance: none;
    border: 1px solid var(--ink-soft);
    border-radius: 50%;
    cursor: pointer;
    forced-color-adjust: none;
    outline-offset: 4px;
  }
  input[type='radio']:checked {
    box-shadow:
      0 0 0 2px var(--sheet),
      0 0 0 4px var(--accent);
  }
  @media (forced-colors: active) {
    input[type='checkbox'] {
      appearance: auto;
    }
    .chart rect {
      fill: CanvasText;
    }
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: min(1rem, 6vw);
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 7px 6px;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
    text-align: right;
  }
  td:not(.name),
  thead th {
    overflow-wrap: normal;
  }
  th:first-child,
  .name {
    text-align: left;
  }
  .name {
    width: 100%;
    overflow: hidden;
  }
  thead th {
    color: var(--ink-soft);
    font-size: 0.8em;
  }
  .you > *,
  tfoot tr > * {
    font-weight: 700;
  }
  .you {
    background: var(--raised);
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.2rem, 1fr));
    gap: 6px;
    margin: 10px 0;
  }
  .figures div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 10px 4px;
    border-radius: 12px;
    background: var(--raised);
    text-align: center;
  }
  dt {
    color: var(--ink-soft);
    font-size: 0.8rem;
  }
  dd {
    margin: 0;
    font: 600 1.375rem/1.2 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .total {
    margin: 0 0 8px;
    color: var(--accent);
    font: 600 3.25rem/1.1 var(--serif);
    font-variant-numeric: lining-nums;
    text-align: center;
  }
  .total small {
    font-family: var(--sans);
  }
  .chart {
    display: block;
    width: 100%;
    height: 72px;
    margin-top: 10px;
    border-bottom: 1px solid var(--line);
    fill: var(--ink-soft);
  }
  .chart rect {
    opacity: 0.45;
  }
  .chart .marked {
    fill: var(--accent);
    opacity: 1;
  }
  .axis {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    margin: 2px 0 8px;
  }
  .stepper {
    display: flex;
    align-items: center;
    margin: 0 -10px;
  }
  .stepper h3 {
    flex: 1;
    margin: 0;
    text-align: center;
  }
  .calendar {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
    font-size: min(1rem, 5vw);
    text-align: center;
  }
  .calendar button {
    min-width: 0;
    min-height: 46px;
    border-radius: 9px;
    line-height: 1.15;
  }
  .calendar small {
    color: inherit;
    font-size: 0.68em;
  }
  .calendar .begun {
    box-shadow: inset 0 0 0 1.5px var(--line);
  }
  .calendar .done {
    background-color: var(--raised);
  }
  .calendar .ranked {
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .calendar [aria-current='date'] {
    font-weight: 800;
    text-decoration: underline;
  }
  .figure {
    --card: 44px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 5px;
    margin: 8px 0;
    padding: 12px 8px;
    border-radius: 12px;
    background: var(--felt-light);
    color: var(--on-felt);
  }
  .figure.overlapped {
    gap: 0;
  }
  .figure.overlapped playing-card + playing-card {
    margin-left: -22px;
  }
  kbd {
    display: inline-block;
    min-width: 1.7em;
    margin-left: 3px;
    padding: 1px 5px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--raised);
    font: inherit;
    text-align: center;
  }
`;

import { css } from 'lit';

export const textStyles = css`
  h3 {
    margin: var(--space-4) 0 6px;
    color: var(--accent);
    font: 700 1.0625rem/1.3 var(--face);
  }
  p {
    margin: var(--space-2) 0;
  }
  small,
  .soft {
    color: var(--ink-soft);
    font-size: var(--text-small);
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
  .fault {
    color: var(--danger);
  }
`;

export const tableStyles = css`
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: min(var(--text-body), 6vw);
  }
  th,
  td {
    padding: 7px 6px;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
    text-align: end;
  }
  td,
  thead th {
    overflow-wrap: normal;
    word-break: keep-all;
  }
  thead td {
    border-color: var(--rule);
  }
  th:first-child {
    text-align: start;
  }
  thead th {
    border-color: var(--rule);
    color: var(--ink-soft);
    font-size: 0.8em;
    font-weight: 600;
    vertical-align: bottom;
  }
`;

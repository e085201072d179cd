import { css } from 'lit';

export const textStyles = css`
  h3 {
    margin: 20px 0 6px;
    font: 600 1.0625rem/1.3 var(--face);
  }
  p {
    margin: 8px 0;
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
  hr {
    margin: 8px 0;
    border: 0;
    border-top: 1px solid var(--line);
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
    font-size: min(1rem, 6vw);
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
  th:first-child {
    text-align: start;
  }
  thead th {
    color: var(--ink-soft);
    font-size: 0.8em;
  }
`;

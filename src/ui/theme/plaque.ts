import { css } from 'lit';

/** The declarations that make an element a plaque, on which the table says something. */
export const plaque = css`
  border: 1px solid var(--brass);
  border-radius: var(--round-control);
  background: linear-gradient(var(--plaque-light), var(--plaque)) var(--plaque);
  color: var(--on-felt);
  box-shadow:
    inset 0 0 0 2px #0004,
    0 3px 8px #0006;
`;

// The room’s surfaces. Each is the inside of a rule, and sets the inks that can be read on it.
import { css } from 'lit';

/** A piece of the table, let into the card stock. */
export const baize = css`
  --ink: var(--on-felt);
  --ink-soft: var(--on-felt-soft);
  --focus: var(--glow);
  border: 1px solid var(--rule);
  border-radius: var(--round-control);
  background: radial-gradient(ellipse at 50% 20%, var(--felt-light), var(--felt)) var(--felt);
  box-shadow: inset 0 1px 6px #0006;
  color: var(--on-felt);
`;

/** What a message is written on. */
export const plaque = css`
  --ink: var(--on-felt);
  --ink-soft: var(--on-felt-soft);
  --focus: var(--glow);
  border: 1px solid var(--brass);
  border-radius: var(--round-control);
  background: linear-gradient(var(--plaque-light), var(--plaque)) var(--plaque);
  box-shadow: 0 3px 8px #0006;
  color: var(--on-felt);
`;

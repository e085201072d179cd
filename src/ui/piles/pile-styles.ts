import { css } from 'lit';
import { TIMING } from '../theme/timing.ts';

export const pileStyles = css`
  :host {
    position: absolute;
    /* How much thicker a pile gets in one step. */
    --step: max(1px, var(--card) / 100);
  }
  :host([opened]) {
    z-index: 7;
  }
  button {
    all: unset;
    position: absolute;
    inset: 0;
    border-radius: calc(var(--card) * 0.085);
    cursor: pointer;
    font: inherit;
    color: var(--on-felt);
  }
  button[aria-disabled] {
    cursor: default;
  }
  button:focus-visible {
    outline: 3px solid var(--glow);
    outline-offset: 3px;
  }
  playing-card,
  .place,
  .depth {
    position: absolute;
    top: 0;
    left: 0;
  }
  .place,
  .depth {
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: inherit;
  }
  /* A hollow in the cloth, with a brass line let into it. */
  .place {
    background: #0000002b;
    box-shadow:
      inset 0 2px 4px #0006,
      inset 0 -1px #ffffff1f;
    outline: 1px solid color-mix(in srgb, var(--brass) 45%, transparent);
    outline-offset: calc(var(--card) * -0.06);
    color: color-mix(in srgb, var(--brass) 82%, transparent);
  }
  :host([opened]) .place {
    display: none;
  }
  .depth {
    height: calc(var(--card) * 1.4 + var(--steps) * var(--step));
    background:
      repeating-linear-gradient(to top, var(--edge, #0005) 0 0.7px, #0001 0 calc(2 * var(--step))) bottom /
        100% calc(6 * var(--step)) no-repeat,
      var(--paper);
    box-shadow: 0 1px 3px #0007;
    forced-color-adjust: none;
  }

  playing-card[card] {
    will-change: transform;
  }
  [data-covered='below'] {
    --body: none;
    --side: none;
    --corner: inline;
  }
  [data-covered='side'] {
    --body: none;
    --side: inline;
  }
  /* It is not covered while the card that belongs on it is in the air. One that leaves is gone a frame later. */
  playing-card:not([held], [raised]):has(+ [held], + [raised='arriving']) {
    --body: initial;
    --side: initial;
    --corner: initial;
  }
  playing-card[raised],
  playing-card[held] {
    pointer-events: none;
  }
  playing-card[raised] {
    z-index: 5;
  }
  playing-card[held] {
    z-index: 6;
  }
  playing-card[held],
  playing-card[lifted] {
    box-shadow: 0 calc(var(--card) / 12) calc(var(--card) / 7) #0006;
  }
  /* It grows downwards, to hide no index. It is painted afresh at that size, to be sharp. */
  playing-card[lifted]:not([held], [flying]) {
    z-index: 1;
    scale: var(--lift);
    transform-origin: top;
    will-change: auto;
  }
  @media (hover: hover) {
    playing-card {
      transition: top ${TIMING.appear}ms;
    }
    /* The whole pile's hover keeps its last card up, which would otherwise rise from under the mouse and fall again. */
    button:hover:not([aria-disabled]) playing-card:last-of-type:not([lifted], [held]),
    :host([pile^='tableau'])
      button:not([aria-disabled])
      :is(:hover, :hover ~ *):is([card]):not([lifted], [held]) {
      top: calc(-3 * var(--step));
    }
  }
  @media (prefers-reduced-motion: reduce) {
    playing-card {
      transition: none;
    }
  }

  /* The name drops on to a hidden second line if there is room only for the count. */
  .caption {
    position: absolute;
    top: calc(100% + 1px + 4 * var(--step));
    /* Out of a lifted card's shadow. */
    z-index: 2;
    display: flex;
    flex-flow: row-reverse wrap;
    align-items: baseline;
    justify-content: center;
    gap: 1em 0.3em;
    width: max-content;
    min-width: var(--card);
    max-width: var(--caption-room);
    height: 1.4em;
    overflow: hidden;
  }
  .right {
    right: 0;
  }
  small {
    color: var(--on-felt-soft);
    font-size: min(1em, var(--caption-room) / 6.2);
  }
`;

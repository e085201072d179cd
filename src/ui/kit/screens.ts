import { css } from 'lit';

/** A phone on its side, where every sheet is wide. */
export const LOW_SCREEN = css`(min-width: 560px) and (max-height: 559.9px)`;
/** A tablet or a desktop, where a sheet lies in the middle. */
export const LARGE_SCREEN = css`(min-width: 560px) and (min-height: 560px)`;

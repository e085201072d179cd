import type { Work } from '../database/sql.ts';

/** What takes a database up one version: statements, and code for what SQL cannot do. */
export type Step = readonly (string | Work<void>)[];

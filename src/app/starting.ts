import { App } from './app.ts';

/** A module of its own, so that the database is opening while the rest of the first script is still being run. */
export const starting = App.start();

import type { Board, PlayerView } from '../daily/api.ts';
import type { Day } from '../daily/dates.ts';
import { boardOf, recordOf } from './boards.ts';
import type { Caller } from './caller.ts';
import { Changes } from './changes.ts';
import { Circles } from './circles.ts';
import { Database } from './database/database.ts';
import type { Location } from './database/location.ts';
import { type Merge, mergePlayers } from './merges.ts';
import { removePlayer, renamePlayer, viewOf } from './players.ts';
import { judgeLatePost, type Outcome, type Post, takePosts } from './posts.ts';
import { accepted } from './refused.ts';
import { migrate } from './schema/migrations.ts';

interface Batch {
  readonly posts: Post[];
  readonly outcomes: Promise<Outcome[]>;
}

const LARGEST_BATCH = 200;

/** The entries of every day. Each change resolves once it is committed. */
export class Leaderboard {
  readonly circles: Circles;
  private readonly database: Database;
  private readonly changes: Changes;
  /** The posts that wait for their turn to be written, which others may still join. */
  private batch: Batch | undefined;

  private constructor(database: Database) {
    this.database = database;
    this.changes = new Changes(database);
    this.circles = new Circles(database, this.changes);
  }

  /** Makes or migrates the database as needed. */
  static async open(location: Location): Promise<Leaderboard> {
    // In this order, a file from a newer version is refused before anything is done to it.
    const prepare = (database: Database): Promise<void> => migrate(database).then(() => database.settle());
    return new Leaderboard(await Database.open(location, prepare));
  }

  /** Says whether the entry is new, or throws a Refused. Posts that arrive together share one commit. */
  async post(post: Post): Promise<boolean> {
    if (!post.isOpen) return accepted(await judgeLatePost(this.database, post)) === 'stored';
    if (!this.batch || this.batch.posts.length === LARGEST_BATCH) this.batch = this.newBatch();
    const index = this.batch.posts.push(post) - 1;
    return accepted((await this.batch.outcomes)[index]) === 'stored';
  }

  private newBatch(): Batch {
    const posts: Post[] = [];
    const seal = (): void => {
      if (this.batch?.posts === posts) this.batch = undefined;
    };
    const outcomes = this.changes.add((transaction) => {
      seal();
      return takePosts(transaction, posts);
    });
    return { posts, outcomes: outcomes.finally(seal) };
  }

  board(date: Day, hash?: string): Promise<Board> {
    return boardOf(this.database, date, hash);
  }

  recordOf(date: Day, id: number): Promise<string | undefined> {
    return recordOf(this.database, date, id);
  }

  player(hash: string): Promise<PlayerView> {
    return viewOf(this.database, hash);
  }

  rename(hash: string, name: string): Promise<number> {
    return this.changes.erase((transaction) => renamePlayer(transaction, hash, name));
  }

  remove(caller: Caller): Promise<number> {
    return this.changes.erase((transaction) => removePlayer(transaction, caller));
  }

  merge(merge: Merge): Promise<PlayerView> {
    return this.changes.erase((transaction) => mergePlayers(transaction, merge));
  }

  /** Throws, saying why, unless writes go through. */
  checkHealth(): Promise<void> {
    return this.changes.check();
  }

  async close(): Promise<void> {
    await this.changes.finish();
    await this.database.close();
  }
}

// Reads a day's board. Identical records share a row, which is that of the first to be posted.
import { BAND, type Board, type BoardRow } from '../daily/api.ts';
import type { Day } from '../daily/dates.ts';
import { MAX_SCORE } from '../engine/score.ts';
import { type Flag, packed, type Source, unpacked } from './database/sql.ts';
import { IN_BOARD_ORDER, isPruned } from './entries.ts';
import { ownerOf } from './standings.ts';

type Row = [
  id: number,
  place: number,
  name: string,
  score: number,
  actions: number,
  moves: number,
  sharedBy: number,
];

interface Found {
  readonly tallies: string | null;
  readonly top: string | null;
  readonly near: string | null;
  /** The asker's entry, and the id of the row that shows it. */
  readonly own: string | null;
  readonly isPruned: Flag;
}

const TOP_ROWS = 20;
const NEIGHBOURS = 2;

/** By place and then by id, as one number, which the index `board_rows` has. */
const ORDER = 'place * 100000000000 + id';
const MINE = '(SELECT rung FROM me)';

const rows = (where: string, direction: string, limit: number): string => `SELECT * FROM (
  SELECT id, place, name, score, actions, shared_by,
    actions - CASE WHEN substr(record, length(record) - 1) = ' e' THEN 1 ELSE 0 END AS moves
  FROM entries WHERE ${IN_BOARD_ORDER} AND date = :date AND shared_by > 0 AND ${where} ORDER BY ${ORDER} ${direction} LIMIT ${limit}
) AS part`;
const packedRows = (query: string): string =>
  packed('id, place, name, score, actions, moves, shared_by', query);

// One statement, so one snapshot, and each part a short walk of an index.
const BOARD = `WITH own AS MATERIALIZED (
  SELECT id, name, digest FROM entries WHERE owner = ${ownerOf(':hash')} AND date = :date
), me AS MATERIALIZED (
  SELECT id, ${ORDER} AS rung FROM entries WHERE digest = (SELECT digest FROM own) AND shared_by > 0
) SELECT
  ${packed('score, players', 'SELECT score, players FROM tallies WHERE date = :date')} AS tallies,
  ${packedRows(rows('1 = 1', 'ASC', TOP_ROWS + 1))} AS top,
  ${packedRows(
    `${rows(`${ORDER} < ${MINE}`, 'DESC', NEIGHBOURS)} UNION ALL ${rows(`${ORDER} >= ${MINE}`, 'ASC', NEIGHBOURS + 1)}`,
  )} AS near,
  (SELECT json_array(me.id, own.id, name) FROM own, me) AS own,
  ${isPruned(':date')} AS "isPruned"`;

export async function boardOf(source: Source, date: Day, hash = ''): Promise<Board> {
  const [found] = await source.select<Found>(BOARD, { date, hash });
  const tallies = unpacked<[score: number, players: number]>(found.tallies);
  const [ownRow, ownId, ownName] = JSON.parse(found.own ?? '[]') as [number, number, string];
  const count = (matches: (score: number) => boolean): number =>
    tallies.reduce((sum, [score, players]) => sum + (matches(score) ? players : 0), 0);
  const ranked = (json: string | null): BoardRow[] =>
    unpacked<Row>(json)
      .sort((a, b) => a[1] - b[1] || a[0] - b[0])
      .map(([id, , name, score, actions, moves, sharedBy]) => ({
        // Each who shares a row sees it under their own name.
        id: id === ownRow ? ownId : id,
        name: id === ownRow ? ownName : name,
        you: id === ownRow,
        rank: 1 + count((other) => other > score),
        score,
        actions,
        moves,
        others: sharedBy - 1,
      }));
  const [first, around] = [ranked(found.top), ranked(found.near)];
  return {
    date,
    players: count(() => true),
    top: first.slice(0, TOP_ROWS),
    around,
    // One row more than the top was read, to tell whether the two lists meet.
    hasGap: around.length > 0 && !first.some(({ id }) => id === around[0].id),
    chart: Array.from({ length: MAX_SCORE / BAND + 1 }, (_, band) =>
      count((score) => Math.floor(score / BAND) === band),
    ),
    isPruned: !!found.isPruned,
  };
}

export async function recordOf(source: Source, date: Day, id: number): Promise<string | undefined> {
  const found = await source.select<{ date: Day; record: string }>(
    'SELECT date, record FROM entries WHERE id = :id',
    { id },
  );
  return found.find((entry) => entry.date === date)?.record;
}

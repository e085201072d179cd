// Queries through @libsql/client, for a file and a server alike.
import type { InStatement, ResultSet } from '@libsql/client';
import { type Args, parametersOf, type Transaction } from './sql.ts';

interface Executor {
  execute(statement: InStatement): Promise<ResultSet>;
}

export function statementsOn(executor: Executor): Transaction {
  // A libSQL server refuses an argument that the query does not use.
  const execute = (sql: string, args: Args = {}): Promise<ResultSet> =>
    executor.execute({ sql, args: Object.fromEntries(parametersOf(sql).map((name) => [name, args[name]])) });
  return {
    select: async <Row>(sql: string, args?: Args) => (await execute(sql, args)).rows as Row[],
    run: async (sql, args) => (await execute(sql, args)).rowsAffected,
  };
}

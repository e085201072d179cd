export function percentile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);
export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const cpuMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Wilson's 95% interval for a share. */
export function interval(count: number, total: number): [low: number, high: number] {
  const z2 = 1.96 ** 2;
  const spread = Math.sqrt(z2 * ((count * (total - count)) / total + z2 / 4));
  return [(count + z2 / 2 - spread) / (total + z2), (count + z2 / 2 + spread) / (total + z2)];
}

export const intervalText = (count: number, total: number): string =>
  interval(count, total).map(percent).join(' to ');

/** Prints a row of a Markdown table, ready for docs/figures.md. */
export function printRow(...cells: (string | number)[]): void {
  console.log(
    `| ${cells.map((cell) => (typeof cell === 'number' ? cell.toLocaleString('en', { maximumFractionDigits: cell < 100 ? 1 : 0 }) : cell)).join(' | ')} |`,
  );
}

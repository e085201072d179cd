// Words that the operator's commands share.
export const NOT_YET = 'Nothing has changed: add --yes to go ahead';

export const counted = (count: number, one: string, many: string): string =>
  `${count} ${count === 1 ? one : many}`;

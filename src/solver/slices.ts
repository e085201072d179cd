/** Does all of some work that comes in slices. */
export function finish<Result>(work: Generator<void, Result>): Result {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}

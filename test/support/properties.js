import fc from 'fast-check';

export { fc };

export const check = (property, numRuns = 100) => fc.assert(property, { seed: 617, numRuns });

/** A good text with a few stretches cut out, doubled or replaced. */
export function mangled(text) {
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(6),
    fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom('', ' ', '0', '"', '#', '%', 'null', '{}', '[]', '1e999', '-1'),
    ),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce(
        (result, [at, length, insert]) => result.slice(0, at) + insert + result.slice(at + length),
        text,
      ),
    );
}

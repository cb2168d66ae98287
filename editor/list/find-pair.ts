// Where a pair has got to, in a list that was corrected.

/** Whether the two start or end alike, for most of the shorter one. */
function areAlike(one: string, other: string): boolean {
  const [a, b] = [one, other].map((text) => [...text.toLowerCase()]);
  const { length } = a.length < b.length ? a : b;
  const run = (at: (step: number) => number): number =>
    [...Array(length).keys(), length].findIndex(
      (step) => step === length || a.at(at(step)) !== b.at(at(step)),
    );
  return run((step) => step) + run((step) => -step - 1) > length / 2;
}

/**
 * The place of the same pair, or else of the only one with its word, or with its partner and a word
 * that is nearly its own. A partner alone says little: many nouns have one article.
 */
export function findPair([word, partner]: string[], pairs: string[][]): number | undefined {
  const same = pairs.findIndex((pair) => pair[0] === word && pair[1] === partner);
  if (same >= 0 && (word || partner)) return same;
  const where = (fits: (pair: string[]) => unknown): number[] =>
    [...pairs.keys()].filter((at) => fits(pairs[at]));
  const byWord = where((pair) => word && pair[0] === word);
  const byPartner = where((pair) => partner && pair[1] === partner && areAlike(pair[0], word));
  return [byWord, byPartner].find(({ length }) => length === 1)?.[0];
}

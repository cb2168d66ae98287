export const LIMITS = {
  fileBytes: 5_000_000,
  /** What the XML of an office file may unpack to. */
  unpackedBytes: 10_000_000,
  characters: 1_000_000,
  rows: 2000,
  columns: 30,
  // These two are the element's own.
  entries: 1000,
  faceLength: 200,
};

export const LIMITS_TEXT =
  'A file may have up to 5 MB, 2,000 rows and 30 columns. A game takes up to 1,000 rows, with up to 200 characters a tile.';

// Text or a file in, a table to check, and the element's `tiles` out. Our editors use all of this;
// kit/entries/lists.ts names what is public.
export type { Face, TileEntry } from '../../src/tiles/face.js';
export { voiceFor } from '../../src/tiles/voices.js';
export { appendTable } from './append.js';
export { findDoubts, questionsOf, wordsOf } from './questions.js';
export { ENCODINGS } from './encodings.js';
export { LIMITS, LIMITS_TEXT } from './limits.js';
export { explain, explainIn, ListError, MESSAGES } from './messages.js';
export type { Alternative, Doubt, DoubtCode, ErrorCode } from './messages.js';
export { FILE_TYPES, readFile, readText, type Reading, type ReadOptions } from './read.js';
export { SEPARATORS, type Separator } from './separators.js';
export * from './table.js';
export { fromTiles, toTiles } from './tiles.js';

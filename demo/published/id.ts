// A game's id, and the storage key that follows from it.

export const ID_LENGTH = 8;
/** The preview's, so that a line from it is no result. */
export const PREVIEW_ID = 'preview';

/** A lesson from before games had ids goes by the six characters of its key. */
export const isId = (id: unknown): id is string =>
  typeof id === 'string' && /^[\da-z]{6,8}$/.test(id);

export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(ID_LENGTH))]
    .map((part) => (part % 36).toString(36))
    .join('');

export const keyFor = ({ id, kind }: { id: string; kind: string }): string =>
  `${kind === 'lesson' ? 'lesson' : 'game'}-${id}`;

/** Undefined for a key that its owner has chosen. */
export const idInKey = (key = ''): string | undefined =>
  /^(?:lesson-(?=\w{6}$)|(?:lesson|game)-(?=\w{8}$))([\da-z]+)$/.exec(key)?.[1];

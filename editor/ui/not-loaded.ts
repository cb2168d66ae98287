import { msg } from '../../kit/language/index.js';

/** For any script that is fetched only when it is needed. */
export const notLoaded = (): string =>
  msg('A part of this page could not be loaded. Check your connection, and reload the page.');

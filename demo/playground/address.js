import { withSettings } from '../../integrations/shared/fields.js';

/** Servers refuse long addresses. Longer settings go after the `#`, which is never sent. */
const MAX_QUERY_LENGTH = 4000;

const parse = (text) => Object.fromEntries(new URLSearchParams(text.slice(1)));

export function readAddress() {
  return withSettings(parse(location.search), parse(location.hash));
}

export function writeAddress(settings) {
  const query = new URLSearchParams(settings).toString();
  const mark = query.length > MAX_QUERY_LENGTH ? '#' : '?';
  history.replaceState(null, '', location.pathname + (query && mark + query));
}

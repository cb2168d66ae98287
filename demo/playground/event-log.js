import { events } from '../../integrations/shared/manifest.js';
import { create } from './dom.js';

const MAX_ENTRIES = 100;

/** Lists the game's events from inside `source` in `list`, the newest first. */
export function logEvents(source, list) {
  for (const { name } of events) {
    source.addEventListener(name, ({ detail }) => {
      const text = detail ? JSON.stringify(detail) : '';
      list.prepend(create('li', {}, create('b', {}, name), ' ', text));
      list.children[MAX_ENTRIES]?.remove();
    });
  }
}

import { buildScormZip } from '../../../integrations/scorm/package.js';
import reporter from '../../../integrations/scorm/reporter.js?raw';
import type { Face } from '../../../kit/lists/index.js';
import { settingsOf, type MadeGame } from '../../published/game.js';
import { isOn, readPassMark } from '../design/design.js';
import { gamePage } from '../page/page.js';
import { fileName, type Download } from './download.js';

const NAMING_WORDS = 3;

function wordOf(face: Face): string {
  if (typeof face === 'string') return face;
  return 'text' in face ? face.text : (face.alt ?? '');
}

/** A course lists its activities by name, so one with no title goes by its first words. */
function courseTitle({ title, tiles }: MadeGame): string {
  if (title.trim() || tiles.length === 0) return title.trim();
  const words = tiles.slice(0, NAMING_WORDS).map((entry) => wordOf([entry].flat()[0]));
  return words.join(', ') + (tiles.length > NAMING_WORDS ? '…' : '');
}

export function lmsPackage(game: MadeGame): Download {
  const html = gamePage(
    { ...game, isInLms: true },
    {
      // Pupils may share a browser, and the LMS keeps each one's place.
      'storage-key': '',
      // The address of a page inside an LMS is no use to a friend.
      ...(!game.settings['share-url'] && { share: '' }),
    },
  );
  const passMark = isOn(settingsOf(game).lesson) ? readPassMark(game.passMark) : undefined;
  const title = courseTitle(game);
  const content = buildScormZip({ html, id: game.id, title, passMark }, reporter);
  return { name: fileName({ ...game, title }, '-scorm.zip'), type: 'application/zip', content };
}

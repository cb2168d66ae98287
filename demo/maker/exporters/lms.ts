import { buildScormZip } from '../../../integrations/scorm/package.js';
import reporter from '../../../integrations/scorm/reporter.js?raw';
import { settingsOf, type MadeGame } from '../../published/game.js';
import { isOn, readPassMark } from '../design/design.js';
import { gamePage } from '../page/page.js';
import { fileName, firstWords, type Download } from './download.js';

/** A course lists its activities by name. */
const courseTitle = ({ title, tiles }: MadeGame): string => title.trim() || firstWords(tiles);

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

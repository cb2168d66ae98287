import { gzipSync } from 'node:zlib';
import { listCode } from '../../demo/published/pairs.js';
import { writeLine } from '../../demo/published/result-line.js';
import { launch } from '../support/browser.js';
import { file, owner } from '../support/maker-page.js';
import { startSite } from '../support/site.js';
import { median } from './median.js';

const [PUPILS, LESSONS, PAIRS, RUNS] = [300, 40, 30, 3];
const upTo = (length) => [...Array(length).keys()];

/** A backup of the lessons with no results, and a chat in which every pupil has handed in each. */
function term() {
  const lessons = upTo(LESSONS).map((week) => {
    const pairs = upTo(PAIRS).map((at) => [`palabra${week}x${at}`, `word${week}x${at}`]);
    return { game: `week${String(week).padStart(4, '0')}`, code: listCode(pairs), pairs };
  });
  const games = lessons.map(({ game: id, pairs }) => {
    const table = {
      roles: ['face', 'partner'],
      rows: pairs.map((cells) => ({ kind: 'entry', cells })),
    };
    const design = {
      id,
      kind: 'lesson',
      title: id,
      passMark: '',
      settings: { lesson: 'on' },
      photos: [],
      table,
    };
    return { label: { name: '', isDeleted: false, changedAt: 1 }, design };
  });
  const editions = Object.fromEntries(lessons.map((each) => [`${each.game} ${each.code}`, each]));
  const header = { format: 'lian-lian-kan-backup', version: 1, site: '', gradebook: { editions } };
  const lines = lessons.flatMap(({ game, code: list }, week) =>
    upTo(PUPILS).map((at) => {
      const [pupil, missed] = [
        String(at).padStart(5, '0'),
        upTo(3).map((n) => (at + 7 * n) % PAIRS),
      ];
      const line = writeLine({
        name: `Pupil ${at}`,
        percent: 90,
        game,
        list,
        pupil,
        time: week + 1,
        missed,
      });
      return `01/09/2030, 10:31 - Parent ${at}: ${line}`;
    }),
  );
  const backup = gzipSync([header, ...games].map((line) => JSON.stringify(line)).join('\n'));
  return { backup: file('term.llk', backup), chat: lines.join('\n') };
}

/** Runs in the page: the milliseconds from a paste, or else a click, to the next drawn frame. */
async function timeUntilDrawn(target, text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text ?? '');
  const start = performance.now();
  if (text) target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  else target.click();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

export async function measureResults() {
  const [browser, site, { backup, chat }] = [await launch(), await startSite(), term()];
  const times = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const maker = owner(await browser.newPage());
    await maker.tab.goto(`${site.origin}/build/site/`);
    await maker.drop(backup);
    await maker.notice('The backup is read');
    await maker.preview();
    times[0].push(await maker.field('Paste the results').evaluate(timeUntilDrawn, chat));
    await maker.tab.getByText(`${PUPILS} pupils, with`).waitFor();
    await maker.saved();
    times[1].push(await maker.tab.locator('lesson-results [value=all]').evaluate(timeUntilDrawn));
    await maker.tab.getByText(`Pupils: ${PUPILS}. Lessons: ${LESSONS}.`).waitFor();
    await maker.tab.close();
  }
  await browser.close();
  site.close();
  return [
    ['Pasting the results of 300 pupils in 40 lessons', 2000],
    ['Showing those under “All lessons”', 1000],
  ].map(([figure, most], at) => ({
    figure,
    value: `${median(times[at]).toFixed(0)} ms`,
    target: `under ${most} ms`,
    met: median(times[at]) < most,
  }));
}

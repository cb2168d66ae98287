// The maker's main journey, in each browser that BROWSERS names.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../dist/engine.js';
import { chosenBrowsers } from '../support/engines.js';
import { startSite } from '../support/site.js';
import { DRIVERS, visitor } from '../support/visitor.js';

async function clearBoard(pupil) {
  const record = await pupil.read(
    'lian-lian-kan',
    '',
    (game) => game.status === 'playing' && game.record,
  );
  for (const [row, column] of Game.from(record).solution().flat()) {
    await pupil.click(`[data-row="${row}"][data-column="${column}"]`);
  }
}

for (const [name, start] of chosenBrowsers(DRIVERS)) {
  test(`in ${name}, a lesson is made, linked, played and handed in`, async (t) => {
    const site = await startSite();
    t.after(site.close);
    const driver = await start();
    t.after(driver.close);
    const [teacher, pupil] = [visitor(driver), visitor(driver)];
    const maker = `${site.origin}/build/site/`;

    await teacher.goto(maker);
    await teacher.press('Word lesson');
    await teacher.fill('Paste or type your list', 'luna = moon\npan = bread\nmar = sea');
    await teacher.press('Get a link');
    const link = await teacher.valueOf('Link to the game');
    assert.ok(link.startsWith(`${maker}play.html#`), link);
    // The maker asks before it is left with anything unsaved.
    await teacher.read('*', 'Saved', () => true);

    await pupil.goto(link);
    await pupil.fill('Your name', 'Ana');
    await pupil.press('Continue');
    await pupil.click('[part~="overlay"] [part~="start"]');
    await clearBoard(pupil);
    await pupil.press('Hand in');
    const line = await pupil.valueOf('Your result');

    await teacher.goto(maker);
    await teacher.fill('Paste the results', line);
    const row = await teacher.read('lesson-results tbody tr', '', (row) => row.innerText);
    assert.match(row, /Ana\s+100%/);
  });
}

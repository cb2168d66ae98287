// The examples in which the page is in control, each to its end.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useDemoSite } from '../support/demo-site.js';
import { player } from '../support/player.js';

const tools = useDemoSite();

test('the campaign has its own font and sounds, and its fifth level earns a coupon that stays', async () => {
  const tab = await tools.visit('examples/shop.html');
  const game = player(tab);
  const played = new Set();
  tab.on('response', (answer) => answer.ok() && played.add(/(\w+)\.wav/.exec(answer.url())?.[1]));
  const names = [];
  for (let level = 1; level <= 5; level++) {
    assert.equal(await game.part('coupon').count(), 0);
    await game.press('start');
    await game.card.getByText(`Level ${level}`).waitFor();
    names.push(await game.part('title').innerText());
    await game.press('start');
    await (level === 1 ? game.win() : game.clear());
    await game.until('won');
  }
  assert.deepEqual(names, [
    'The window',
    'The kitchen',
    'The lounge',
    'The studio',
    'The roof garden',
  ]);
  assert.equal(await game.part('coupon').innerText(), 'HOME15');
  const matched = (await game.events()).flatMap(({ tiles }) => tiles?.[0].name ?? []);
  assert.deepEqual([new Set(matched).size, matched.includes('Teapot')], [8, true]);
  assert.ok(['tap', 'chime', 'till'].every((name) => played.has(name)));
  const fonts = await tab.evaluate(() => [...document.fonts].map(({ status }) => status));
  assert.deepEqual(fonts, ['loaded']);
  await game.press('exit');
  await tab.reload();
  await game.press('reward');
  assert.equal(await game.part('coupon').innerText(), 'HOME15');
  assert.deepEqual(tab.problems, []);
});

test('the portal has a break, music that follows play, and one offer of more time', async () => {
  const tab = await tools.visit('examples/portal.html');
  await tab.clock.install();
  const game = player(tab);
  const hasMusic = () => tab.locator('#music').evaluate(({ paused }) => !paused);
  const watchAdvert = async () => {
    await tab.getByText('Your advert plays here.', { exact: true }).waitFor();
    assert.deepEqual([await game.get('muted'), await hasMusic()], [true, false]);
    await tab.clock.fastForward(2000);
    await game.part('card').waitFor({ state: 'detached' });
  };
  const runOut = async () => {
    await tab.clock.fastForward(46_000);
    await game.card.getByText('Time is up').waitFor();
  };

  await game.part('start').dblclick();
  await watchAdvert();
  assert.equal(await hasMusic(), true);
  await game.press('sound');
  await game.press('open-menu');
  await runOut();
  await tab.getByRole('button', { name: 'Watch it' }).click();
  await watchAdvert();
  assert.deepEqual([await game.get('isSoundOn'), await hasMusic()], [false, false]);
  assert.ok((await game.get('timeLeft')) > 15);
  await runOut();
  await game.until('lost');

  await game.press('start');
  await watchAdvert();
  await runOut();
  await tab.getByRole('button', { name: 'No thanks' }).click();
  await game.until('lost');
  const types = (await game.events()).map(({ type }) => type);
  assert.equal(
    types.filter((type) => /beforestart|lose/.test(type)).join(),
    'beforestart,lose,beforestart,lose',
  );
  assert.deepEqual(tab.problems, []);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useDemoSite } from '../support/demo-site.js';
import { CLIPBOARD, onDisk, openMaker } from '../support/maker-page.js';
import { player } from '../support/player.js';
import { page } from '../support/site.js';

const tools = useDemoSite();

const LEVELS = JSON.stringify(Array(3).fill({ rows: 2, columns: 2 }));

/** Starts the next level, past its card if it has one, and wins it. */
async function winNext(game) {
  await game.frame.waitFor();
  await game.element.evaluate((element) => element.start());
  await game.win();
}

test('a coupon is earned at the level that the owner names, and outlasts a reload', async () => {
  const maker = await openMaker(tools, { levels: LEVELS }, CLIPBOARD);
  await maker.field('Coupon').fill('SAVE10');
  await maker.field('Level that earns the reward').fill('2');
  await (await maker.preview()).part('coupon').waitFor();

  const short = await maker.copyShortCode();
  const addresses = [
    await maker.getLink(),
    onDisk(await maker.download('Download the game')),
    tools.site.add(page(short, { head: '' })),
  ];
  for (const address of addresses) {
    const tab = await tools.newTab();
    await tab.goto(address);
    const game = player(tab);
    await winNext(game);
    assert.equal(await tab.getByText('SAVE10').count(), 0);
    await winNext(game);
    await game.part('coupon').waitFor();
    await game.element.evaluate((element) => element.exit());
    await tab.reload();
    await game.card.locator('[part~=reward]').click();
    assert.equal(await game.part('coupon').innerText(), 'SAVE10');
    assert.deepEqual(tab.problems, []);
  }

  const stripped = await tools.newTab();
  await stripped.setContent(short.replace(/<(script|style)[^]*?<\/\1>/g, ''));
  assert.doesNotMatch(await stripped.locator('body').innerText(), /SAVE10/);
});

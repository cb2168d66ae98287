import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { assertSoundPage, SCREENS, useDemoSite } from '../support/demo-site.js';
import { player } from '../support/player.js';
import { page } from '../support/site.js';
import {
  makeLesson,
  openMaker,
  openOnlineMaker,
  photos,
  playToWin,
} from '../support/maker-page.js';

const tools = useDemoSite();

/** The main button that each host's steps offer. */
async function routesOf(maker) {
  await maker.press('Put it on my site');
  const question = maker.field('Where is your site?');
  const dialog = maker.dialog('Put it on my site');
  await question.waitFor();
  const routes = {};
  for (const host of (await question.getByRole('option').allInnerTexts()).slice(0, -1)) {
    await question.selectOption(host);
    const steps = dialog.getByRole('listitem');
    assert.ok([2, 3, 4].includes(await steps.count()), host);
    assert.match(await dialog.innerText(), /Tried|Not tried/, host);
    routes[host] = await steps.getByRole('button').first().innerText();
  }
  return routes;
}

const FOR_WORDS = {
  WordPress: 'Copy shortcode',
  'WordPress.com': 'Copy',
  Wix: 'Copy embed code',
  Squarespace: 'Copy embed code',
  Shopify: 'Copy short code',
  Webflow: 'Copy short code',
  'Google Sites': 'Copy embed code',
  Moodle: 'Download the package',
  Canvas: 'Copy frame code',
};

test('each host gets the one route that takes a lesson', async () => {
  const maker = await openOnlineMaker(tools);
  await makeLesson(maker);
  assert.deepEqual(await routesOf(maker), FOR_WORDS);
  await maker.tab.getByText('Give your pupils the link itself').waitFor();
  assert.match(await maker.field('Link to the game').inputValue(), /play\.html#/);
});

test('photos take another route where words fit, and a hosted file plays in its frame', async () => {
  const maker = await openOnlineMaker(tools, { rows: 2, columns: 2 });
  await maker.drop(...(await photos(maker.tab, 12)));
  await maker.tab.getByText('12 pictures').waitFor({ timeout: 60_000 });
  assert.deepEqual(await routesOf(maker), {
    ...FOR_WORDS,
    'WordPress.com': 'Download the site',
    Squarespace: 'Copy short code',
    Shopify: 'Download as one script',
    Webflow: 'Download the site',
    Moodle: 'Copy embed code',
    Canvas: 'Download the site',
  });
  const site = unzipSync((await maker.download('Download the site')).buffer);
  const hosted = tools.site.add(site['index.html']);
  await maker.field('Where did you put it?').fill(hosted);
  await maker.tab.goto(tools.site.add(page(await maker.copy('Copy frame code'), { head: '' })));
  await playToWin(player(maker.tab.frameLocator('iframe')));
});

test('on this computer, a route that needs the site online gives way', async () => {
  const maker = await openMaker(tools);
  await maker.press('Put it on my site');
  await maker.tab.getByText('nobody else can open').waitFor();
  for (const host of ['Webflow', 'Canvas', 'WordPress.com']) {
    await maker.field('Where is your site?').selectOption(host);
    await maker.button('Download the site').waitFor();
    assert.equal(await maker.tab.getByRole('button', { name: /^Copy/ }).count(), 0);
  }
  await maker.field('Where is your site?').selectOption('Shopify');
  const { name } = await maker.download('Download as one script');
  assert.match(name, /^game-\w{8}\.js$/);
  assert.ok((await maker.field('Line for the section').inputValue()).includes(`'${name}'`));
});

for (const screen of SCREENS) {
  test(`the dialogs are sound at ${screen.viewport.width} px, ${screen.colorScheme}`, async () => {
    const maker = await openMaker(tools, { 'win-link': 'htps://shop.example' }, screen);
    async function assertSoundDialog() {
      await assertSoundPage(maker.tab);
      const dialog = maker.tab.getByRole('dialog');
      assert.ok(await dialog.evaluate((box) => box.scrollWidth <= box.clientWidth));
    }
    await maker.press('Get a link');
    await assertSoundDialog();
    await maker.press('Publish anyway');
    await assertSoundDialog();
    await maker.press('Close');
    await maker.press('Put it on my site');
    await maker.press('Publish anyway');
    await assertSoundDialog();
    await maker.field('Where is your site?').selectOption('Canvas');
    await assertSoundDialog();
  });
}

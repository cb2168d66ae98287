// With SHEET=folder, it also writes a picture of each screen there, for a contact sheet.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, useBrowser } from '../support/browser.js';
import { eachScreen, TOURS } from '../support/every-screen.js';
import { openGame, tag } from '../support/game-page.js';

const tools = useBrowser();

/** Runs in the page: what is wrong with the screen's main button, or with a board in play. */
function faultOf({ shadowRoot: root }) {
  const card = root.querySelector('[part~="card"]');
  const main = card
    ? (card.querySelector('.primary, [part~="mode"]') ?? card.querySelector('[part~="button"]'))
    : root.querySelector('[part~="board"]');
  const { left, top, right, bottom, width, height } = main.getBoundingClientRect();
  const points = [
    [left + 2, top + height / 2],
    [right - 2, top + height / 2],
    [left + width / 2, top + 2],
    [left + width / 2, bottom - 2],
  ];
  const isSeen = points.every((point) => main.contains(root.elementFromPoint(...point)));
  if (!isSeen) return 'is cut off or covered';
  return card && main.scrollWidth > main.clientWidth ? 'is too narrow for its label' : undefined;
}

for (const [attributes, steps] of Object.entries(TOURS)) {
  test(`the main button or the board is whole and in view: ${Object.keys(steps).join(', ')}`, async () => {
    const faults = [];
    await eachScreen(tools, attributes, async ({ tab, game, name, lang, size }) => {
      const fault = await game.element.evaluate(faultOf);
      if (fault) faults.push(`${name} at ${size} in ${lang} ${fault}`);
      if (process.env.SHEET)
        await tab.screenshot({ path: `${process.env.SHEET}/${size}-${lang}-${name}.png` });
    });
    assert.deepEqual(faults, []);
  });
}

test("help's Close is in view under a heading", async () => {
  const viewport = { width: 360, height: 640 };
  const { game } = await openGame(tools, `<h1>Our shop</h1><p>Play!</p>${tag()}`, { viewport });
  assert.equal(await game.element.evaluate(faultOf), undefined);
  await game.press('help');
  assert.equal(await game.element.evaluate(faultOf), undefined);
});

test("the first screen has one Start, nothing disabled, and the owner's own tiles", async () => {
  const tiles = 'tiles="Krankenversicherung=health insurance, Geschwindigkeit=speed"';
  for (const attributes of ['', tiles, `lesson ${tiles}`]) {
    const { game } = await openGame(tools, tag(attributes), PHONE);
    await game.press('open-menu');
    const buttons = game.element.getByRole('button');
    assert.equal(await buttons.filter({ hasText: 'Start' }).count(), 1);
    assert.equal(await game.element.getByRole('button', { disabled: true }).count(), 0);
    if (attributes) assert.match(await game.part('emblem').innerText(), /Geschwindigkeit/);
  }
});

test('on a large screen the header and the map grow with the board', async () => {
  const heightsAt = async (width, height) => {
    const body = tag('levels="adventure" style="height:100vh"');
    const { game } = await openGame(tools, body, { viewport: { width, height } });
    return Promise.all(
      ['header', 'level'].map(async (name) => (await game.part(name).boundingBox()).height),
    );
  };
  const [small, large] = [await heightsAt(800, 600), await heightsAt(1920, 1080)];
  assert.ok(large.every((height, at) => height > 1.5 * small[at]));
});

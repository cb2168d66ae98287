// Works the maker through what an owner touches.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import UPNG from '@pdf-lib/upng';
import { escapeAttribute } from 'entities';
import { unzipSync } from 'fflate';
import { drawn } from './browser.js';
import { attributesOf } from './demo-site.js';
import { player } from './player.js';
import { page, ROOT } from './site.js';

export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const scratch = mkdtempSync(join(tmpdir(), 'llk-maker-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A file as Playwright takes it. */
export const file = (name, content, mimeType = '') => ({
  name,
  mimeType,
  buffer: Buffer.from(content),
});

/** Writes a download to disk, unpacked if it is a zip, and returns the address of its page. */
export function onDisk({ name, buffer }) {
  const folder = mkdtempSync(join(scratch, 'game-'));
  const files = name.endsWith('.zip') ? unzipSync(buffer) : { 'index.html': buffer };
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const page = Object.keys(files).find((path) => path.endsWith('.html'));
  return pathToFileURL(join(folder, page)).href;
}

/** What a backup holds. */
export function contentsOf({ buffer }) {
  const [header, ...games] = String(gunzipSync(buffer))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { ...header, games };
}

export function owner(tab) {
  const self = {
    tab,
    button: (name) => tab.getByRole('button', { name, exact: true }),
    press: (name) => self.button(name).click(),
    field: (label) => tab.getByLabel(label, { exact: true }),
    errorOf: (name) => tab.locator(`#field-${name}-error`),
    notice: (text) => tab.locator('#notice').getByText(text).waitFor(),
    saved: () => tab.getByText('Saved', { exact: true }).waitFor({ state: 'attached' }),
    openMoreOptions: () => tab.getByText('More options', { exact: true }).click(),
    /** The game in the preview, once it has caught up. */
    async preview() {
      await tab.locator('preview-frame:not([data-loading], [data-waiting])').waitFor();
      return player(tab.frameLocator('preview-frame iframe'));
    },
    shown: async () => attributesOf((await self.preview()).element),
    tiles: async () => JSON.parse((await self.shown()).tiles),
    async useWords(text) {
      await self.field('Paste or type your list').fill(text);
      await drawn(tab);
    },
    async download(name) {
      const control = name.click ? name : self.button(name).or(tab.getByRole('link', { name }));
      const [download] = await Promise.all([tab.waitForEvent('download'), control.click()]);
      return file(download.suggestedFilename(), readFileSync(await download.path()));
    },
    dialog: (name) => tab.getByRole('dialog', { name }),
    /** In "My games", the button that opens this game. */
    game: (name) =>
      self
        .dialog('My games')
        .getByRole('button')
        .filter({ has: tab.getByText(name, { exact: true }) }),
    async openGame(name) {
      await self.game(name).click();
      await self.dialog('My games').waitFor({ state: 'hidden' });
    },
    /** In "My games", presses one of a game's own buttons. */
    inGame: (name, action) =>
      tab
        .getByRole('group', { name, exact: true })
        .getByRole('button', { name: action, exact: true })
        .click(),
    async gameNames() {
      const groups = tab.getByRole('list', { name: 'My games' }).getByRole('group');
      return self.from('My games', async () => {
        await groups.first().waitFor();
        return groups.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
      });
    },
    /** Presses a way to publish, and returns what the check says first. */
    async check(way) {
      await self.press(way);
      return self.dialog('Before you publish').innerText();
    },
    /** Presses a button of the open dialog, and returns what it copied. */
    async copy(name) {
      await self.press(name);
      const box = tab.locator('code-box').filter({ has: self.button(name) });
      await box.getByText('Copied').waitFor();
      return tab.evaluate(() => navigator.clipboard.readText());
    },
    /** Opens a way to publish, takes something from it, and closes it. */
    async from(way, take) {
      await self.press(way);
      const taken = await take();
      await self.press('Close');
      return taken;
    },
    async saveAll() {
      await self.press('My games');
      const control = self.dialog('My games').getByRole('button', { name: 'Save all my games' });
      const saved = await self.download(control);
      await self.press('Close');
      return saved;
    },
    /** Agrees to the names of the pictures, as the first way to publish asks. */
    approveNames: () => self.from('Get a link', () => self.press('Publish anyway')),
    copyEmbedCode: () => self.from('Put it on my site', () => self.copy('Copy embed code')),
    copyShortCode: () => self.from('Put it on my site', () => self.copy('Copy short code')),
    downloadScript: () =>
      self.from('Put it on my site', () => self.download('Download as one script')),
    getLink: () => self.from('Get a link', () => self.field('Link to the game').inputValue()),
    async paste(text) {
      await tab.evaluate((text) => navigator.clipboard.writeText(text), text);
      await tab.keyboard.press('Control+V');
    },
    drop: (...files) => self.dropOn(tab.locator('h1'), ...files),
    async dropOn(target, ...files) {
      await self.button('My games').waitFor();
      const given = files.map(({ buffer, ...rest }) => ({
        ...rest,
        data: buffer.toString('base64'),
      }));
      const dataTransfer = await target.evaluateHandle((_, all) => {
        const transfer = new DataTransfer();
        for (const { name, mimeType: type, data } of all) {
          const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
          transfer.items.add(new File([bytes], name, { type }));
        }
        return transfer;
      }, given);
      await target.dispatchEvent('drop', { dataTransfer });
    },
  };
  return self;
}

/** Opens the built maker, with these settings in its address. */
export async function openMaker(tools, settings, options) {
  const maker = owner(
    await tools.visit(settings ? `?${new URLSearchParams(settings)}` : '', options),
  );
  await maker.preview();
  return maker;
}

export const ONLINE = 'https://maker.test/games/';

/** Opens the built maker as if it were on the web, at `ONLINE`. No request leaves the browser. */
export async function openOnlineMaker(tools, settings) {
  const tab = await tools.newTab(CLIPBOARD);
  await tab.context().route(`${ONLINE}**`, (route) => {
    const path = route.request().url().slice(ONLINE.length).split('?')[0] || 'index.html';
    return route.fulfill({ path: join(ROOT, 'build/site', path) });
  });
  await tab.goto(`${ONLINE}?${new URLSearchParams(settings)}`);
  const maker = owner(tab);
  await maker.preview();
  return maker;
}

/** Makes a lesson of this list. */
export async function makeLesson(maker, list = 'luna = moon\npan = bread') {
  await maker.press('Word lesson');
  await maker.useWords(list);
  await maker.preview();
}

/** On a published lesson, says who is playing. `scope` is a tab or a frame. */
export async function giveName(scope, name) {
  const button = (name) => scope.getByRole('button', { name, exact: true });
  const field = scope.getByLabel('Your name');
  await field.or(scope.getByText('Who is playing?')).waitFor();
  if (await button(name).isVisible()) await button(name).click();
  else {
    if (!(await field.isVisible())) await button('Someone else').click();
    await field.fill(name);
    await button('Continue').click();
  }
  await field.waitFor({ state: 'detached' });
}

/** Pictures of seeded noise, which pack as badly as photos. A cut-out is a disc on nothing. */
export async function photos(tab, count, { isCutOut = false } = {}) {
  const pictures = await tab.evaluate(
    ([count, isCutOut]) => {
      let state = 1;
      const random = () => (state = (state * 48_271) % 2_147_483_647) % 256;
      return [...Array(count)].map(() => {
        const grain = new OffscreenCanvas(100, 100);
        const values = new Uint8ClampedArray(40_000).map((_, at) => (at % 4 < 3 ? random() : 255));
        grain.getContext('2d').putImageData(new ImageData(values, 100), 0, 0);
        const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 400 });
        const context = canvas.getContext('2d');
        context.roundRect(0, 0, 400, 400, isCutOut ? 200 : 0);
        context.clip();
        context.drawImage(grain, 0, 0, 400, 400);
        return canvas.toDataURL().split(',')[1];
      });
    },
    [count, isCutOut],
  );
  return pictures.map((data, at) =>
    file(`IMG_${at}.png`, Buffer.from(data, 'base64'), 'image/png'),
  );
}

/** What the screen shows of an element, as RGBA. */
export async function pixelsOf(locator) {
  const png = UPNG.default.decode(await locator.screenshot());
  const data = new Uint8ClampedArray(UPNG.default.toRGBA8(png)[0]);
  return { width: png.width, height: png.height, data };
}

/** A page with `code` in a sandboxed frame, as site builders have it. */
export const framed = (code, width = 400, height = 600) =>
  page(
    `<iframe sandbox="allow-scripts" width="${width}" height="${height}" srcdoc="${escapeAttribute(code)}"></iframe>`,
    { head: '' },
  );

/** A picture in one colour. */
export function swatch(name, colour) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3H0z" fill="${colour}"/></svg>`;
  return file(name, svg, 'image/svg+xml');
}

/** Plays from the start screen to a win. */
export async function playToWin(game) {
  await game.press('start');
  await game.win();
  await game.until('won');
}

// Works the maker through what an owner touches.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { drawn } from '../support/browser.js';
import { attributesOf } from '../support/demo-site.js';
import { player } from '../support/player.js';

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
  return pathToFileURL(join(folder, 'index.html')).href;
}

export function owner(tab) {
  const self = {
    tab,
    button: (name) => tab.getByRole('button', { name, exact: true }),
    press: (name) => self.button(name).click(),
    field: (label) => tab.getByLabel(label, { exact: true }),
    errorOf: (name) => tab.locator(`#field-${name}-error`),
    notice: (text) => tab.locator('#notice').getByText(text).waitFor(),
    saved: () => tab.getByText('Draft saved').waitFor({ state: 'attached' }),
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
      const control = self.button(name).or(tab.getByRole('link', { name }));
      const [download] = await Promise.all([tab.waitForEvent('download'), control.click()]);
      return file(download.suggestedFilename(), readFileSync(await download.path()));
    },
    async copyEmbedCode() {
      await self.press('Copy embed code');
      await self.notice('Copied');
      return tab.evaluate(() => navigator.clipboard.readText());
    },
    drop: (...files) => self.dropOn(tab.locator('h1'), ...files),
    async dropOn(target, ...files) {
      await self.button('Reset').waitFor();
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

// The built site as a host serves it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { useDemoSite } from '../support/demo-site.js';
import { CLIPBOARD, openMaker } from '../support/maker-page.js';
import { ROOT } from '../support/site.js';

const tools = useDemoSite();

test('each script and style that the maker loads has its hash in its address', async () => {
  const tab = await tools.newTab({ locale: 'de' });
  const loaded = [];
  tab.on('request', (request) => loaded.push(request.url()));
  await tab.goto(`${tools.site.origin}/build/site/`);
  await tab.locator('preview-frame iframe').waitFor();
  const files = loaded.filter((address) => /\.(js|css)\b/.test(address));
  assert.ok(files.length > 10);
  const isHashed = (address) => /\/scripts\/.+-[\w-]{8}\.js$|\?v=\w{8}$/.test(address);
  assert.deepEqual(
    files.filter((address) => !isHashed(address)),
    [],
  );
});

test('no page of the site still asks for source', () => {
  const site = join(ROOT, 'build/site');
  const pages = readdirSync(site, { recursive: true }).filter((path) => path.endsWith('.html'));
  assert.ok(pages.length > 5);
  for (const page of pages) assert.doesNotMatch(readFileSync(join(site, page), 'utf8'), /\.ts"/);
});

test('the notices travel with every export that holds the game', async () => {
  const maker = await openMaker(tools, { lang: 'de', 'tile-set': 'mahjong' }, CLIPBOARD);
  const unzipped = ({ buffer }) =>
    Object.values(unzipSync(buffer)).map((bytes) => strFromU8(bytes));
  const [, packed] = /data-llk-packed="([^"]+)"/.exec(await maker.copyEmbedCode());
  const exports = {
    embed: gunzipSync(Buffer.from(packed, 'base64')),
    script: (await maker.downloadScript()).buffer,
    file: (await maker.download('Download the game')).buffer,
    package: unzipped(await maker.download('Download for an LMS')),
  };
  for (const [name, content] of Object.entries(exports)) {
    for (const holder of ['Unicode, Inc', 'Microsoft Corporation', 'Google LLC', 'LXGW WenKai']) {
      assert.ok(String(content).includes(holder), `${name} lacks ${holder}`);
    }
  }
});

import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { useBrowser } from '../support/browser.js';
import { player } from '../support/player.js';
import { page, ROOT } from '../support/site.js';
import { newProject, pack, run } from './consumer.js';

const tools = useBrowser();
const tool = (name) => join(ROOT, 'node_modules/.bin', name);

const FILES = {
  'app.ts': `
    import { LianLianKan, type WinDetail } from 'lian-lian-kan';
    import { Game, levels, verify, type Cell } from 'lian-lian-kan/engine';

    import 'lian-lian-kan/languages/es';
    import 'lian-lian-kan/tile-sets/mahjong';

    const element: LianLianKan = document.createElement('lian-lian-kan');
    element.rows = 2;
    element.columns = '4';
    element.seed = 42;
    element.lang = 'es';
    element.tileSet = 'mahjong';
    element.addEventListener('click', (event) => event.clientX);
    element.addEventListener('win', (event) => {
      const win: WinDetail = event.detail;
      const verdict = verify(win.record, element.options);
      document.title = verdict.valid ? 'Verified ' + verdict.score : verdict.reason;
    });
    document.body.append(element);

    export function typesOnly(): Cell[] | null {
      // @ts-expect-error
      element.addEventListener('score', (event) => event.detail.reason);
      // @ts-expect-error
      element.status = 'won';
      // @ts-expect-error
      new Game({ gravity: 'sideways' });
      return new Game(levels[0]).link([0, 0], [0, 1]);
    }
    if (!(element instanceof LianLianKan)) throw new Error('The tag is not defined.');`,
  'plugin.ts': `
    import { findDoubts, fromTiles, readFile, readText, toTiles, type Table } from 'lian-lian-kan/lists';
    import { check, fields, filesFor, toHtml, type Field, type Problem } from 'lian-lian-kan/settings';

    const table: Table = (await readFile(new Blob(['a,b']))).table ?? readText('a,b').table;
    const settings = { tiles: toTiles(fromTiles('a=b')), rows: findDoubts(table).length };
    export const uses: [Field[], Problem[], string, string[]] =
      [fields('es'), check(settings, 'es'), toHtml(settings), filesFor(settings, 'es')];
    // @ts-expect-error
    fields()[0].type = 'slider';`,
  'kit.js': `
    import * as lists from 'lian-lian-kan/lists';
    import * as settings from 'lian-lian-kan/settings';
    import { createRequire } from 'node:module';
    const require = createRequire(import.meta.url);
    const { unpkg, jsdelivr, dependencies } = require('lian-lian-kan/package.json');
    console.log(JSON.stringify({
      names: [settings, lists].map(Object.keys).join(' '),
      first: require('lian-lian-kan/fields.json')[0].name,
      files: settings.filesFor({ modes: 'on', skin: 'candy' }, 'ja').map((path) => require.resolve('lian-lian-kan/dist/' + path)).length,
      forCdn: [unpkg, jsdelivr],
      dependencies: Object.keys(dependencies),
    }));`,
  'server.js': `
    import { LianLianKan } from 'lian-lian-kan';
    import { Game } from 'lian-lian-kan/engine';
    import 'lian-lian-kan/languages/es';
    console.log(typeof LianLianKan, new Game().pairsLeft);`,
};

async function winWith(script) {
  const address = tools.site.add(script, { path: `/script-${script.length}.js` });
  const tab = await tools.newTab();
  const body = script.startsWith('//# allFunctionsCalledOnLoad\n;')
    ? '<lian-lian-kan rows="2" columns="4"></lian-lian-kan>'
    : '';
  await tab.goto(tools.site.add(page(`${body}<script src="${address}"></script>`, { head: '' })));
  await player(tab).press('start');
  await player(tab).win();
  assert.equal(await player(tab).get('score'), 400);
  assert.deepEqual(tab.problems, []);
  return tab;
}

for (const [source, address] of [
  ['npm pack', pack],
  ['a git URL', () => `git+${pathToFileURL(ROOT)}`],
]) {
  test(`installed from ${source}, it type-checks, loads in Node and plays`, async (t) => {
    const project = newProject(t, FILES);
    run(project, 'npm', 'install', '--no-audit', '--no-fund', address(t));

    for (const [module, resolution] of [
      ['nodenext', 'nodenext'],
      ['esnext', 'bundler'],
    ]) {
      const flags = `--strict --noEmit --target es2022 --module ${module} --moduleResolution ${resolution}`;
      run(project, tool('tsc'), ...flags.split(' '), 'app.ts', 'plugin.ts');
    }
    assert.equal(run(project, process.execPath, 'server.js').trim(), 'function 36');

    const entryPoints = [join(project, 'app.ts')];
    const [bundle] = buildSync({ entryPoints, bundle: true, write: false }).outputFiles;
    assert.equal(await (await winWith(bundle.text)).title(), 'Verified 400');
    await winWith(
      readFileSync(join(project, 'node_modules/lian-lian-kan/dist/lian-lian-kan.js'), 'utf8'),
    );

    rmSync(join(project, 'node_modules/lit'), { recursive: true });
    assert.deepEqual(JSON.parse(run(project, process.execPath, 'kit.js')), {
      names: 'check,fields,filesFor,toHtml findDoubts,fromTiles,readFile,readText,toTiles',
      first: 'rows',
      files: 4,
      forCdn: ['./dist/lian-lian-kan.js', './dist/lian-lian-kan.js'],
      dependencies: ['lit'],
    });
  });
}

test('publint and arethetypeswrong find nothing', (t) => {
  const tarball = pack(t);
  assert.match(run(ROOT, tool('publint'), 'run', tarball, '--strict'), /All good/);
  // The one-tag files are classic scripts, which export nothing to type.
  const flags =
    '--profile esm-only --exclude-entrypoints dist/lian-lian-kan.js dist/lian-lian-kan.slim.js dist/loader.js dist/editor.js';
  assert.doesNotThrow(() => run(ROOT, tool('attw'), tarball, ...flags.split(' ')));
});

test("the README's links work from the packed tarball", (t) => {
  const packed = run(ROOT, 'tar', '-tzf', pack(t)).split('\n');
  const links = [...readFileSync(join(ROOT, 'README.md'), 'utf8').matchAll(/\]\(([^)#]+)/g)];
  assert.ok(links.length > 10);
  for (const [, path] of links) assert.ok(packed.includes(`package/${path}`), path);
});

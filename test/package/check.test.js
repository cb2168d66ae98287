// Holds the built kit to the built element.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { check, fields, filesFor, toHtml } from 'lian-lian-kan/settings';
import manifest from '../../custom-elements.json' with { type: 'json' };
import { useBrowser } from '../support/browser.js';
import { page } from '../support/site.js';

const tools = useBrowser();

const ATTRIBUTES = manifest.modules[0].declarations[0].attributes.map(({ name }) => name);
const CONFLICTS = ['lesson', 'bookmark', 'columns', 'levels', 'layout'];

const ANY = ['', ' ', '0', '1', '2', '50', '51', '-1', '2.5', '６', '“4”', 'ON', 'no', '<b>"&'];
const PARTICULAR = {
  'time-limit': ['2:30', '2:75', '3分钟', '25h', 'none'],
  hints: ['Unlimited', 'lots'],
  seed: ['daily', 'x'.repeat(200), 'x'.repeat(201)],
  layout: ['##/##', '##/#', '**/**', '#X#', '#*#/*#*', 'XXX/X#X/XXX/X#X/XXX', '#X/X#', 'Heart'],
  tiles: ['a=b, c=d', 'a, b, c', 'a=b=c', 'a=\nb=c', '[["a","b"]]', '["a",', 'a\tb\n狗=dog'],
  'tiles-lang': ['es, en', 'Spanish', 'es en fr'],
  levels: ['[{}]', '[{"columns":1}]', '[{},{"rows":1}]', '[{"rows":99}]', '[{"x":1}]', '[3]', '[]'],
  modes: ['quick, Shisen-Sho', 'quick, slow', 'modes'],
  messages: ['{"start":"Go"}', '{"strat":"Go"}', '{"tile.red dragon":"x"}', '{"tile.east wind":1}'],
  rivals: ['[{"name":"A","pairsLeft":3}]', '[{"name":"A"}]', '[{"name":"A","record":"x"}]'],
  'share-url': ['example.com/a', 'my page', 'javascript:x'],
};

for (const name of 'heading logo-alt win-message win-coupon win-link-text storage-key lesson-id'.split(
  ' ',
)) {
  PARTICULAR[name] = ['a', 'b', 'x'.repeat(5001)];
}

function textsFor({ name, values = [] }) {
  const likely = [...values.map(({ value }) => value), ...(PARTICULAR[name] ?? [])];
  return fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...(likely.length > 0 ? likely : ['1', '1', '4'])) },
    { weight: 1, arbitrary: fc.constantFrom(...ANY) },
    { weight: 1, arbitrary: fc.string({ unit: 'grapheme', maxLength: 6 }) },
  );
}

const model = fields()
  .filter(({ name }) => ATTRIBUTES.includes(name) && name !== 'lang')
  .map((field) => [field.name, textsFor(field)]);
const sample = (entries, numRuns) =>
  fc.sample(fc.record(Object.fromEntries(entries), { requiredKeys: [] }), { seed: 1, numRuns });
// Games of the few settings that can conflict, or a refusal would nearly always come first.
const related = model.filter(([name]) => [...CONFLICTS, 'rows', 'tiles', 'gravity'].includes(name));
const games = [...sample(model, 150), ...sample(related, 150)];

/** Runs in the page. An element tells of one conflict at a time, so each is taken away in turn. */
async function refusedBy([tags, conflicts]) {
  const results = [];
  for (const tag of tags) {
    const box = document.createElement('div');
    const refused = [];
    box.hidden = true;
    box.addEventListener('configerror', ({ detail }) => refused.push(detail.attribute));
    document.body.replaceChildren(box);
    box.innerHTML = tag;
    const game = box.firstChild;
    for (let heard = -1; heard < refused.length;) {
      heard = refused.length;
      for (const name of refused) if (conflicts.includes(name)) game.removeAttribute(name);
      await new Promise((resolve) => setTimeout(resolve));
    }
    results.push(refused.sort());
  }
  return results;
}

test('check names just the values that a live element refuses', async () => {
  const named = new Set();
  const said = [];
  const scriptsOf = (game) =>
    filesFor(game)
      .map((path) => `<script src="/dist/${path}"></script>`)
      .join('');
  for (const head of new Set(games.map(scriptsOf))) {
    const group = games.filter((game) => scriptsOf(game) === head);
    const tab = await tools.newTab();
    await tab.goto(tools.site.add(page('', { head })));
    const refused = await tab.evaluate(refusedBy, [group.map(toHtml), CONFLICTS]);
    group.forEach((game, index) => {
      const problems = check(game);
      assert.deepEqual(problems.map(({ name }) => name).sort(), refused[index], toHtml(game));
      for (const { name, message } of problems) {
        assert.doesNotMatch(message, /undefined|\{(label|value|min|max)\}/);
        named.add(name);
        said.push(message);
      }
    });
  }
  const neverRefused = model.map(([name]) => name).filter((name) => !named.has(name));
  assert.deepEqual(neverRefused, ['logo']);
  for (const conflict of [/A lesson needs/, /another list/, /no room/, /cannot be played/]) {
    assert.match(said.join(), conflict);
  }
});

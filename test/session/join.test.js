import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { join } from '../../src/storage/join.ts';
import { parseSave, saveText } from '../../src/storage/save-text.ts';
import { saves as first } from '../fixtures/saves.js';
import { saves as second } from '../fixtures/saves-2.js';
import { saves as third } from '../fixtures/saves-2-additions.js';
import { browser, send } from '../support/devices.js';
import { wordPairs } from '../support/settings.js';

const LESSON = { lesson: true, tiles: wordPairs(6), kinds: 2 };
const GAMES = [
  { rows: 1, columns: 4 },
  { rows: 1, columns: 4, seed: 'daily' },
  { levels: Array(5).fill({ rows: 1, columns: 4 }) },
  LESSON,
];

/** The saves that three devices hold at any time, as they play and now and then meet. */
function history(steps) {
  const devices = [browser(), browser(), browser()];
  return steps.map(([device, game, act, day], at) => {
    const tab = devices[device].open(
      GAMES[game],
      new Date(Date.UTC(2026, 10, day)).toJSON().slice(0, 10),
    );
    if (act === 'meet') send(devices[(device + 1 + (at % 2)) % 3].open({}), tab);
    else if (act === 'choose') tab.run('choose', { choices: { sound: at % 2 === 0 } });
    else if (act === 'win') tab.play('all');
    else tab.play(0).run(act);
    return tab.session.exportSave();
  });
}

const acts = fc.constantFrom('win', 'win', 'win', 'hint', 'give-up', 'exit', 'meet', 'choose');
const anyHistory = fc.array(fc.tuple(fc.nat(2), fc.nat(3), acts, fc.nat(60)), {
  minLength: 120,
  maxLength: 120,
});
const released = [...first, ...second, ...third].flatMap(({ stored, earlier }) => [
  stored,
  earlier ?? stored,
]);
const histories = fc.sample(anyHistory, { seed: 1229, numRuns: 3 }).map(history);
const anySaves = fc
  .constantFrom(...histories)
  .chain((texts) => fc.tuple(...Array(3).fill(fc.constantFrom(...texts, ...released))))
  .map((texts) => texts.map((text) => parseSave(text).save));

const holds = (name, law, numRuns = 500) =>
  test(name, () => fc.assert(fc.property(anySaves, law), { seed: 1229, numRuns }));
const same = (a, b) => assert.equal(saveText(a), saveText(b));

holds('the order of two saves does not matter', ([a, b]) => same(join(a, b), join(b, a)));

holds('nor does the grouping of three', ([a, b, c]) =>
  same(join(join(a, b), c), join(a, join(b, c))),
);

holds('a save that has been seen changes nothing', ([a, b]) => {
  same(join(a, a), a);
  same(join(join(a, b), b), join(a, b));
});

holds('a joined save is read back as it was written', ([a, b]) =>
  same(parseSave(saveText(join(a, b))).save, join(a, b)),
);

holds('no count, best, star or day ends below either side', ([a, b]) => {
  const both = join(a, b);
  for (const side of [a, b]) {
    for (const [mode, results] of [['', side.best], ...Object.entries(side.modes)]) {
      const joined = both.modes[mode] ?? both.best;
      for (const name of ['played', 'won', 'score'])
        assert.ok((joined[name] ?? 0) >= (results[name] ?? 0), name);
      assert.ok((joined.seconds ?? Infinity) <= (results.seconds ?? Infinity));
      assert.ok(results.stars.every((count, level) => joined.stars[level] >= count));
    }
    for (const { date, isWon } of side.days) {
      const day = both.days.find((each) => each.date === date);
      assert.ok(day ? day.isWon >= isWon : both.days.length === 30 && date < both.days[0].date);
    }
  }
});

holds('a run that the other side has not seen is kept', ([a, b]) => {
  const { rounds } = join(a, b);
  for (const run of a.rounds.filter(({ stamp }) => !(b.writes[stamp[0]] >= stamp[1])))
    assert.ok(rounds.some(({ record, id }) => record === run.record && id === run.id));
});

test('no pair that either of two devices has learnt is unlearnt', () => {
  const learnt = (text) => {
    const tab = browser().open(LESSON);
    for (const each of [text].flat()) tab.run('import', { text: each });
    const marks = tab.player.course.result.bookmark.split('-')[1].match(/../g);
    return marks.flatMap((mark, pair) => (parseInt(mark, 36) % 2 ? [pair] : []));
  };
  const apart = fc.tuple(...histories.slice(0, 2).map((texts) => fc.constantFrom(...texts)));
  const law = (texts) =>
    assert.deepEqual(learnt(texts), [...new Set(texts.flatMap(learnt))].sort());
  fc.assert(fc.property(apart, law), { seed: 1229, numRuns: 100 });
});

test('an import that would make a save too large to open is refused whole', () => {
  const crowded = (device) => {
    const run = (at) => ({ options: `${at}`, seed: '', round: 1, banked: 0, stamp: [device, 1] });
    const rounds = [...Array(600).keys()].map(run);
    return JSON.stringify({ version: 2, choices: {}, best: { stars: [] }, rounds });
  };
  const tab = browser().open({});
  assert.equal(tab.run('import', { text: crowded('a') }).acted, true);
  const before = tab.session.exportSave();
  assert.equal(tab.run('import', { text: crowded('b') }).acted, false);
  assert.equal(tab.session.exportSave(), before);
});

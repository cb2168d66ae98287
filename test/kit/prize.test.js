import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createDesk } from 'lian-lian-kan/prize';
import { Game } from '../../dist/engine.js';
import { winOf } from '../support/records.js';

const RULES = { rows: 2, columns: 4, timeLimit: 90 };

/** As over a network, other requests run between its steps. `step` may throw, as a dying server. */
function slowStore(step = nextTurn) {
  const items = new Map();
  return {
    items,
    async get(key) {
      await step();
      return items.get(key)?.value ?? null;
    },
    async add(key, value, seconds) {
      await step();
      if (!items.has(key)) items.set(key, { value, seconds });
      await step();
    },
  };
}

function open(options) {
  const handler = createDesk({ store: slowStore(), rules: RULES, ...options });
  const send = (path, body, init) =>
    handler(new Request(`https://shop.test/api/${path}`, { method: 'POST', body, ...init }));
  const post = async (path, body) => (await send(path, JSON.stringify(body))).json();
  async function win(key = 'secret') {
    const { options } = await post('seed');
    return { seed: options.seed, record: winOf(options), key };
  }
  return { send, post, win };
}

const times = (count, act) => Promise.all([...Array(count).keys()].map(act));

test('200 claims of one win at once, at two desks, earn one coupon', async () => {
  const store = slowStore();
  const desks = [open({ store }), open({ store })];
  const claimAll = (claim) => times(200, (at) => desks[at % 2].post('claim', claim(at)));

  const shared = await desks[0].win();
  const answers = await claimAll((at) => ({ ...shared, key: at % 3 ? `key ${at}` : undefined }));
  assert.equal(answers.filter(({ coupon }) => coupon).length, 1);
  assert.equal(answers.filter(({ reason }) => reason === 'unknown-seed').length, 199);

  const repeated = await desks[0].win();
  const coupons = new Set((await claimAll(() => repeated)).map(({ coupon }) => coupon));
  assert.match([...coupons].join(), /^TILES-[\dA-F]{12}$/);
});

test('whichever step a claim dies at, the next desk gives the one coupon and announces it', async () => {
  let deaths = 0;
  for (let fatal = 0; fatal === deaths; fatal++) {
    let left = Infinity;
    const step = () => assert.notEqual(left--, 0, 'killed');
    const announced = new Set();
    const options = { store: slowStore(step), onCoupon: (code) => (step(), announced.add(code)) };
    const claim = await open(options).win();
    left = fatal;
    await open(options)
      .post('claim', claim)
      .catch(() => deaths++);
    left = Infinity;
    const { coupon } = await open(options).post('claim', claim);
    assert.deepEqual([...announced], [coupon]);
  }
  assert.equal(deaths, 6);
});

test('a coupon is kept for good, and given again when all else has expired', async () => {
  const store = slowStore();
  const desk = open({ store, newCoupon: () => 'SPRING' });
  const [won, lost] = [await desk.win(), await desk.win()];
  await desk.post('claim', won);
  await desk.post('claim', { ...lost, record: 'x' });
  for (const [key, { seconds }] of store.items) if (seconds) store.items.delete(key);
  assert.equal(store.items.size, 1);
  assert.deepEqual(await desk.post('claim', won), { coupon: 'SPRING' });
  assert.deepEqual(await desk.post('claim', { ...won, key: '' }), { reason: 'unknown-seed' });
});

test('a round in play is judged by the rules that it was issued under', async () => {
  const store = slowStore();
  const claim = await open({ store }).win();
  assert.ok((await open({ store, rules: { rows: 4 } }).post('claim', claim)).coupon);
});

for (const [options, seconds] of [
  [{}, 120],
  [{ rules: { ...RULES, freezes: 2, timeBonus: 5 } }, 160],
  [{ rules: { ...RULES, timeLimit: 0 } }, 3630],
  [{ grants: { seconds: 30, freezes: 1 } }, 160],
  [{ seconds: 10 }, 10],
]) {
  test(`with ${JSON.stringify(options)}, a win is late after ${seconds} seconds`, async () => {
    let time = 0;
    const desk = open({ ...options, now: () => time });
    const [first, second] = [await desk.win(), await desk.win()];
    time = seconds * 1000;
    assert.ok((await desk.post('claim', first)).coupon);
    time++;
    assert.deepEqual(await desk.post('claim', second), { reason: 'late' });
  });
}

for (const [claim, reason, recordFor] of [
  ['a win without the clock', 'options', (options) => winOf({ ...options, timeLimit: 0 })],
  ['a win on another board', 'options', (options) => winOf({ ...options, seed: 'mine' })],
  ['an unfinished game', 'not-won', (options) => new Game(options).record],
  ['a record cut short', 'malformed', (options) => winOf(options).slice(0, -9)],
]) {
  test(`${claim} is refused, and uses the seed up`, async () => {
    const { post } = open();
    const { options } = await post('seed');
    const { seed } = options;
    assert.deepEqual(await post('claim', { seed, record: recordFor(options) }), { reason });
    assert.deepEqual(await post('claim', { seed, record: winOf(options) }), {
      reason: 'unknown-seed',
    });
  });
}

test('a win with a grant earns a coupon only if the desk allows that much', async () => {
  const reasons = [];
  for (const grants of [undefined, { seconds: 29 }, { seconds: 30 }]) {
    const { post } = open({ grants });
    const { options } = await post('seed');
    const game = new Game(options);
    game.grant({ seconds: 30 });
    for (const move of game.solution()) game.match(...move);
    reasons.push((await post('claim', { seed: options.seed, record: game.record })).reason);
  }
  assert.deepEqual(reasons, ['grant', 'grant', undefined]);
});

test('a request that is no claim is refused with its reason, and uses nothing up', async () => {
  const { send, post, win } = open();
  const claim = await win();
  const changed = (changes) => JSON.stringify({ ...claim, ...changes });
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1000)) });
  for (const [status, reason, ...request] of [
    [400, 'malformed', 'claim'],
    [400, 'malformed', 'claim', '{'],
    [400, 'malformed', 'claim', 'null'],
    [400, 'malformed', 'claim', changed({ seed: [claim.seed] })],
    [400, 'malformed', 'claim', changed({ key: 'k'.repeat(201) })],
    [400, 'unknown-seed', 'claim', changed({ seed: 'f'.repeat(24) })],
    [413, 'too-large', 'claim', changed({ more: 'x'.repeat(65_536) })],
    [413, 'too-large', 'claim', endless, { duplex: 'half' }],
    [404, 'no-such-address', 'reclaim', changed()],
    [404, 'no-such-address', 'seed', undefined, { method: 'GET' }],
  ]) {
    const response = await send(...request);
    assert.deepEqual([response.status, await response.json()], [status, { reason }]);
  }
  assert.ok((await post('claim', claim)).coupon);
});

test('a visitor who asks too often waits a minute, and holds nobody else up', async () => {
  let time = 0;
  const { send } = open({ now: () => time, visitorOf: ({ headers }) => headers.get('who') });
  const ask = async (who) => (await send('seed', undefined, { headers: { who } })).status;
  const statuses = await times(61, () => ask('Ann'));
  assert.deepEqual([statuses[59], statuses[60], await ask('Bo')], [200, 429, 200]);
  time = 60_000;
  assert.equal(await ask('Ann'), 200);
});

test('a desk that is told of no visitors still has a limit', async () => {
  const { post } = open({ now: () => 0 });
  const answers = await times(601, () => post('seed'));
  assert.equal(answers.filter(({ reason }) => reason === 'busy').length, 1);
});

test('a desk that is set up wrongly says so at once', () => {
  assert.throws(() => open({ store: new Map() }), /store with the methods get and add/);
  assert.throws(() => open({ rules: undefined }), /needs rules/);
  assert.throws(() => open({ rules: { rows: -1 } }), /rows/);
  assert.throws(() => open({ grants: { lives: 1 } }), /grants/);
  assert.throws(() => open({ seconds: '60' }), /seconds is "60"/);
});

test('the entry imports nothing but its own files', () => {
  const importsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^import .*"(.+)";$/gm)].flatMap(([, path]) =>
      path.startsWith('./') ? [path, ...importsOf(new URL(path, file))] : path,
    );
  const paths = importsOf(new URL('../../dist/prize.js', import.meta.url));
  assert.ok(paths.length > 0 && paths.every((path) => path.startsWith('./')), String(paths));
});

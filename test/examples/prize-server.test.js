// The servers of `npm run prize` and of the docs, as processes on SQLite.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../../demo/prize/database.js';
import { codeOf } from '../package/consumer.js';
import { winOf } from '../support/records.js';
import { ROOT } from '../support/site.js';

const EXAMPLE = join(ROOT, 'demo/prize/main.js');

/** Inside the checkout, where a script finds the package and its libraries. */
function newFolder(t) {
  const folder = mkdtempSync(join(ROOT, 'build/prize-'));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

async function start(t, script, cwd) {
  const env = { ...process.env, PORT: '0', PRIZE_DATABASE: 'prizes.sqlite' };
  const server = spawn(process.execPath, [script], { cwd, env, stdio: ['ignore', 'pipe', 2] });
  const exit = once(server, 'exit');
  const kill = () => (server.kill('SIGKILL'), exit);
  t.after(kill);
  const [line] = await Promise.race([once(server.stdout, 'data'), exit]);
  const origin = `http://127.0.0.1:${/(\d+)\/?\s*$/.exec(line)[1]}`;
  const post = async (path, body) =>
    (await fetch(origin + path, { method: 'POST', body: JSON.stringify(body) })).json();
  async function win() {
    const { options } = await post('/seed');
    return { seed: options.seed, record: winOf(options), key: 'secret' };
  }
  return { post, win, kill };
}

const times = (count, act) => Promise.all([...Array(count).keys()].map(act));

test('killed in the midst of claims, it gives each win one coupon, the same ever after', async (t) => {
  const folder = newFolder(t);
  let server = await start(t, EXAMPLE, folder);
  let unanswered = 0;
  for (const killAfter of [0, 1, 4, 9]) {
    const wins = await times(20, server.win);
    const { post, kill } = server;
    let answers = 0;
    if (killAfter === 0) await kill();
    const claim = async (win) => {
      const answer = await post('/claim', win).catch(() => void unanswered++);
      if (++answers === killAfter) await kill();
      return answer;
    };
    const before = await Promise.all(wins.map(claim));
    server = await start(t, EXAMPLE, folder);
    const after = await Promise.all(wins.map((win) => server.post('/claim', win)));
    assert.equal(new Set(after.flatMap(({ coupon }) => coupon ?? [])).size, wins.length);
    before.forEach((answer, at) => answer && assert.deepEqual(after[at], answer));
  }
  assert.ok(unanswered >= 20);
});

test('200 claims of one win at once earn one coupon, and most are told to wait', async (t) => {
  const { post, win } = await start(t, EXAMPLE, newFolder(t));
  const claim = await win();
  const answers = await times(200, (at) => post('/claim', { ...claim, key: `key ${at}` }));
  const count = (wanted) => answers.filter(({ reason }) => reason === wanted).length;
  assert.deepEqual([count(undefined), count('unknown-seed'), count('busy')], [1, 58, 141]);
});

test('a huge claim is refused, and the server goes on', async (t) => {
  const { post, win } = await start(t, EXAMPLE, newFolder(t));
  assert.deepEqual(await post('/claim', { record: 'x'.repeat(500_000) }), { reason: 'too-large' });
  assert.ok((await post('/claim', await win())).coupon);
});

test('its clock goes on from where it stopped, and what has expired is deleted', async (t) => {
  const path = join(newFolder(t), 'prizes.sqlite');
  let time = 0;
  t.mock.method(performance, 'now', () => time);
  const first = await openDatabase(path);
  await first.store.add('brief', 'a', 10);
  await first.store.add('lasting', 'b');
  time = 50_000;
  for (let tries = 0; tries < 300 && (await first.store.get('brief')); tries++) await sleep(100);
  first.close();
  time = 9_000_000;
  const { now, store, close } = await openDatabase(path);
  const found = [now(), await store.get('brief'), await store.get('lasting')];
  close();
  assert.deepEqual(found, [50_000, undefined, 'b']);
});

test("the docs' server gives a coupon, and the same one after a kill", async (t) => {
  const folder = newFolder(t);
  const code = codeOf('prizes-and-races.md', 'js', 'Your own desk');
  writeFileSync(join(folder, 'server.js'), code);
  const first = await start(t, 'server.js', folder);
  const claim = await first.win();
  const answer = await first.post('/claim', claim);
  assert.match(answer.coupon, /^TILES-/);
  await first.kill();
  assert.deepEqual(await (await start(t, 'server.js', folder)).post('/claim', claim), answer);
});

import assert from 'node:assert/strict';
import { on, once } from 'node:events';
import { after, before, test } from 'node:test';
import WebSocket from 'ws';
import { startRelay } from '../../demo/race/relay.js';
import { useBrowser } from '../support/browser.js';
import { player } from '../support/player.js';
import { winOf } from '../support/records.js';

const tools = useBrowser();
let relay;

before(async () => (relay = await startRelay({ countdownMs: 0 })));
after(() => relay.server.close().closeAllConnections());

async function joinInBrowser(name, room) {
  const tab = await tools.newTab();
  await tab.goto(relay.origin);
  await tab.getByLabel('Your name').fill(name);
  await tab.getByLabel('Room').fill(room);
  await tab.getByRole('button', { name: 'Join' }).click();
  return { tab, game: player(tab) };
}

async function startRace(room, names) {
  const racers = [];
  for (const name of names) racers.push(await joinInBrowser(name, room));
  await racers.at(-1).game.part('rivals').getByText(names.at(-2)).waitFor();
  await racers[0].tab.getByRole('button', { name: 'Start the race' }).click();
  for (const { game } of racers) await game.until('playing');
  return racers;
}

/** A player without a browser. `next` waits for a message of one type. */
async function connect(t, name, room) {
  const socket = new WebSocket(`${relay.origin.replace('http', 'ws')}/?name=${name}&room=${room}`);
  const messages = on(socket, 'message');
  t.after(() => socket.terminate());
  await once(socket, 'open');
  return {
    socket,
    send: (message) => socket.send(JSON.stringify(message)),
    async next(type) {
      for (;;) {
        const message = JSON.parse((await messages.next()).value[0]);
        if (message.type === type) return message;
      }
    },
  };
}

test('two browsers race on one board, see each other, and agree on one winner', async () => {
  const [red, blue] = await startRace('duel', ['<b>Red</b>', 'Blue']);
  assert.deepEqual(await red.game.get('board'), await blue.game.get('board'));
  await blue.game.match((await blue.game.solution())[0]);
  await red.game
    .part('rivals')
    .locator('li', { hasText: 'Blue' })
    .getByText('23 pairs left')
    .waitFor();
  await red.game.win();
  await red.tab.getByText('You won the race!').waitFor();
  await blue.tab.getByText('<b>Red</b> won the race.').waitFor();
  assert.equal(await blue.game.get('status'), 'lost');
  assert.deepEqual([...red.tab.problems, ...blue.tab.problems], []);
});

test('a player who closes the tab is shown as out, and the race goes on', async () => {
  const [stays, leaves] = await startRace('drop', ['Stays', 'Leaves']);
  await leaves.tab.close();
  await stays.game.part('rivals').getByText('Leaves (out)').waitFor();
  await stays.game.win();
  await stays.tab.getByText('You won the race!').waitFor();
});

test('the first verified record wins: not a forged one before it, nor a good one after', async (t) => {
  const [forger, first, second] = [
    await connect(t, 'F', 'r'),
    await connect(t, 'A', 'r'),
    await connect(t, 'B', 'r'),
  ];
  forger.send({ type: 'start' });
  const { options } = await first.next('go');
  forger.send({ type: 'finish', record: winOf({ ...options, seed: 'mine' }) });
  assert.equal((await forger.next('refused')).reason, 'options');
  first.send({ type: 'finish', record: winOf(options) });
  assert.deepEqual(await second.next('result'), { type: 'result', winner: 'A', isYou: false });
  second.send({ type: 'finish', record: winOf(options) });
  second.send({ type: 'start' });
  assert.notEqual((await second.next('go')).options.seed, options.seed);
  for (const racer of [forger, first, second]) racer.send({ type: 'drop-out' });
  assert.equal((await second.next('result')).winner, null);
});

test('rooms are apart, and a lone player cannot start', async (t) => {
  await connect(t, 'A', 'one');
  const lone = await connect(t, 'B', 'two');
  assert.deepEqual(await lone.next('standings'), {
    type: 'standings',
    rivals: [],
    canStart: false,
    isRacing: false,
  });
});

test('a message that is not understood, or is huge, closes only that socket', async (t) => {
  const witness = await connect(t, 'W', 'noise');
  for (const [text, code] of [
    ['{', 1008],
    ['null', 1008],
    ['x'.repeat(50_000), 1009],
  ]) {
    const { socket } = await connect(t, 'N', 'noise');
    socket.send(text);
    assert.equal((await once(socket, 'close'))[0], code);
  }
  assert.equal(witness.socket.readyState, WebSocket.OPEN);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, useBrowser } from '../support/browser.js';
import { openGame, tag } from '../support/game-page.js';
import { player } from '../support/player.js';

const tools = useBrowser();

/** A WAV file of a tone. */
function clip(seconds) {
  const [rate, header] = [8000, Buffer.from('RIFF____WAVEfmt ____________________data____')];
  const samples = Buffer.from(
    Array.from({ length: rate * seconds }, (_, at) => 128 + 60 * Math.sin(at / 3)),
  );
  [
    [4, 36 + samples.length],
    [16, 16],
    [20, 0x10001],
    [24, rate],
    [28, rate],
    [32, 0x80001],
    [40, samples.length],
  ].forEach(([at, value]) => header.writeUInt32LE(value, at));
  return Buffer.concat([header, samples]);
}

const word = (game, text) => game.element.locator('[part~="tile"]', { hasText: text });

test('a clip plays to its end when its tile is picked, and a missing or stalled one holds nothing up', async () => {
  const audio = [
    tools.site.add(clip(0.1), { path: '/luna.wav', headers: { 'content-type': 'audio/wav' } }),
    '/missing.wav',
    tools.site.add(() => {}, { path: '/stalled.wav' }),
  ];
  const tiles = ['luna', 'pan', 'mar'].map((text, at) => [
    { text, audio: audio[at] },
    `word ${at}`,
  ]);
  const tab = await tools.open(tag(`lesson tiles='${JSON.stringify(tiles)}'`));
  await tab.evaluate(() => {
    const { play } = HTMLMediaElement.prototype;
    window.ended = new Promise((resolve) => {
      HTMLMediaElement.prototype.play = function () {
        this.addEventListener('ended', () =>
          resolve([new URL(this.src).pathname, this.currentTime]),
        );
        return play.call(this);
      };
    });
  });
  const game = player(tab);
  await game.press('start');
  await word(game, 'luna').click();
  assert.deepEqual(await tab.evaluate(() => window.ended), ['/luna.wav', 0.1]);
  for (const text of ['word 0', 'pan', 'word 1', 'mar', 'word 2']) await word(game, text).click();
  assert.equal((await game.get('result')).percent, 100);
  assert.deepEqual(
    tab.problems.filter((problem) => !problem.includes('404')),
    [],
  );
});

test('a pupil on a phone slips, reloads, finishes and practises', async () => {
  const tiles = 'luna=moon, pan=bread, mar=sea';
  const { tab, game } = await openGame(
    tools,
    tag(`lesson tiles="${tiles}" storage-key="week"`),
    PHONE,
  );
  await game.press('start');
  for (const text of ['pan', 'sea', 'luna', 'moon']) await word(game, text).click();
  await tab.reload();
  await game.press('resume');
  await game.win();
  await game.press('start');
  await game.win();
  assert.match(await game.part('overlay').innerText(), /67%[^]*pan\s+bread/);
  assert.match(await game.said(), /Lesson complete 2 of 3 right first time/);
  await game.press('practise');
  await game.win();
  assert.equal((await game.get('result')).percent, 67);
  assert.deepEqual(tab.problems, []);
});

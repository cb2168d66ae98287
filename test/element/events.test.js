import { expect } from '@open-wc/testing';
import { verify } from '../../src/engine/index.ts';
import { clock } from './fakes.js';
import { call, drawn, events, inStatus, matchOne, mount, nextEvent, pick } from './helpers.js';
import { position, press, SMALL, solution, stage, started, story, wait, win } from './helpers.js';

const STRAWBERRY = { name: 'strawberry', entry: 0, side: 0 };
const BANANA = { name: 'banana', entry: 1, side: 0 };

describe('events', () => {
  it('a win is score, statechange, win, with a record that verifies', async () => {
    const game = await started('rows="1" columns="2" seed="one"');
    await win(game);
    await call(game, 'start');
    await wait(game, 4.25);
    events();
    await win(game);
    const { record, options } = game;
    expect(events()).to.deep.equal([
      { type: 'pick', tile: STRAWBERRY },
      { type: 'score', score: 200, points: 100, pairsLeft: 0, tiles: [STRAWBERRY, STRAWBERRY] },
      { type: 'statechange', status: 'won', previous: 'playing' },
      {
        type: 'win',
        score: 200,
        roundScore: 100,
        round: 2,
        elapsed: 4.25,
        timeLimit: 30,
        record,
        stars: null,
      },
    ]);
    expect(verify(record, options)).to.deep.equal({
      valid: true,
      won: true,
      score: 100,
      elapsed: 4.25,
    });
  });

  for (const [reason, elapsed] of [
    ['gave-up', 5],
    ['time', 30],
  ]) {
    it(`lose tells the reason ${reason}`, async () => {
      const game = await inStatus('playing');
      await wait(game, reason === 'time' ? 99 : elapsed);
      game.giveUp();
      const result = { score: 100, roundScore: 100, round: 1, elapsed, timeLimit: 30 };
      expect(events()).to.deep.equal([
        { type: 'statechange', status: 'lost', previous: 'playing' },
        { type: 'lose', ...result, record: game.record, reason },
      ]);
    });
  }

  it('mismatch tells the reason and the tiles, in the order picked', async () => {
    const game = await started(position('ab/ba'));
    await pick(game, [0, 0], [0, 1], [1, 0]);
    expect(events()).to.deep.equal([
      { type: 'pick', tile: STRAWBERRY },
      { type: 'mismatch', reason: 'different', tiles: [STRAWBERRY, BANANA] },
      { type: 'pick', tile: BANANA },
      { type: 'mismatch', reason: 'blocked', tiles: [BANANA, BANANA] },
      { type: 'pick', tile: BANANA },
    ]);
  });

  it('powerup tells the uses left, and an undo scores negative points', async () => {
    const game = await started(position('aabb', { undos: 'unlimited' }));
    await pick(game, [0, 2], [0, 3]);
    events();
    game.undo();
    game.shuffle();
    expect(events()).to.deep.equal([
      { type: 'score', score: 0, points: -100, pairsLeft: 2, tiles: [BANANA, BANANA] },
      { type: 'powerup', name: 'undo', remaining: 'unlimited' },
      { type: 'powerup', name: 'shuffle', remaining: 2 },
    ]);
  });

  it('bubble out of a shadow root, with plain details and the state up to date', async () => {
    const game = await mount(SMALL);
    stage.appendChild(document.createElement('div')).attachShadow({ mode: 'open' }).append(game);
    const seen = {};
    for (const type of ['statechange', 'score', 'win']) {
      nextEvent(stage, type).then((event) => (seen[type].event = event));
      const note = () => (seen[type] = { state: [game.status, game.score, game.pairsLeft] });
      stage.addEventListener(type, note, { once: true });
    }
    await call(game, 'start');
    await win(game);
    expect(Object.values(seen).map(({ state }) => state)).to.deep.equal([
      ['playing', 0, 4],
      ['playing', 100, 3],
      ['won', 400, 0],
    ]);
    for (const { event } of Object.values(seen)) {
      expect(event).to.be.instanceOf(CustomEvent).and.include({ bubbles: true, composed: true });
      expect(JSON.parse(JSON.stringify(event.detail))).to.deep.equal(event.detail);
    }
  });

  for (const [seconds, told] of [
    [29.999, 'pick score won win'],
    [30, 'pick lost lose'],
  ]) {
    it(`the last pair at ${seconds} of 30 seconds gives exactly "${told}"`, async () => {
      const game = await started('rows="1" columns="2"');
      await pick(game, [0, 0]);
      clock.skip(seconds);
      await pick(game, [0, 1]);
      await wait(game, 5);
      expect(story()).to.equal(told);
    });
  }
});

describe('a listener that acts', () => {
  const onLastPair = async (type, act) => {
    const game = await started('rows="1" columns="2"');
    game.addEventListener(type, () => act(game), { once: true });
    await pick(game, [0, 0], [0, 1]);
    return game;
  };

  it('can start the next round from win', async () => {
    const game = await onLastPair('win', (game) => game.start());
    expect([story(), game.round, game.score]).to.deep.equal(['pick score won win playing', 2, 100]);
  });

  it('can change the rules and start from win', async () => {
    const game = await onLastPair('win', (game) => Object.assign(game, { rows: 3 }).start());
    expect([game.status, game.pairsLeft, game.round]).to.deep.equal(['playing', 3, 1]);
  });

  it('loses no event, and breaks no order, by exiting on the last score', async () => {
    const game = await onLastPair('score', (game) => game.exit());
    expect([story(), game.status]).to.deep.equal(['pick score won win ready', 'ready']);
  });

  it('can pause from score, and the clock stops', async () => {
    const game = await started();
    game.addEventListener('score', () => game.pause());
    await matchOne(game);
    expect([story(), clock.timers.size]).to.deep.equal(['pick score paused', 0]);
  });

  it('can undo the move that it is told of', async () => {
    const game = await started(`${SMALL} undos="1"`);
    const { board } = game;
    game.addEventListener('score', () => game.undo());
    await matchOne(game);
    expect([story(), game.board]).to.deep.equal(['pick score score powerup', board]);
  });

  it('can restart from lose, with one clock', async () => {
    const game = await started();
    game.addEventListener('lose', () => game.start());
    await wait(game, 31);
    expect([story(), clock.timers.size]).to.deep.equal(['lost lose playing', 1]);
  });

  it('can remove the element', async () => {
    const game = await started();
    game.addEventListener('score', () => game.remove());
    await pick(game, ...solution(game)[0]);
    expect([game.status, clock.timers.size]).to.deep.equal(['paused', 0]);
  });

  it('can mend a value from configerror', async () => {
    const game = await mount();
    game.addEventListener('configerror', () => (game.rows = 4));
    game.rows = 99;
    game.start();
    await drawn(game);
    expect([game.status, game.options.rows]).to.deep.equal(['playing', 4]);
  });
});

describe('beforestart', () => {
  for (const status of ['ready', 'playing', 'won', 'lost']) {
    it(`lets the host hold back a round begun while ${status}, and give it a seed`, async () => {
      const game = await inStatus(status);
      game.addEventListener('beforestart', (event) => event.preventDefault());
      await press(game, 'start');
      expect([story(), game.status]).to.deep.equal(['beforestart', status]);
      game.seed = 'issued';
      await call(game, 'start');
      expect(story()).not.to.contain('beforestart');
      expect([game.status, game.options.seed, game.round]).to.deep.equal(['playing', 'issued', 1]);
    });
  }

  it('comes before the round, which uses a seed that the listener sets at once', async () => {
    const game = await mount(SMALL);
    game.addEventListener('beforestart', () => (game.seed = 'issued'));
    await press(game, 'start');
    expect([story(), game.options.seed]).to.deep.equal(['beforestart playing', 'issued']);
  });
});

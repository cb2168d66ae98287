import { expect } from '@open-wc/testing';
import { fakeAudio, stub } from './fakes.js';
import { call, matchOne, mount, mouseClick, part, pick, position } from './helpers.js';
import { press, SMALL, started, tile, wait, win } from './helpers.js';

describe('sound', () => {
  let contexts;
  beforeEach(() => {
    contexts = fakeAudio();
    // A gesture in one test would still count as fresh in the next.
    stub(navigator, 'userActivation', undefined);
  });

  const heard = () => contexts.flatMap(({ pitches }) => pitches.splice(0)).join();

  async function afterGesture(attributes) {
    const game = await mount(attributes);
    await mouseClick(part(game, 'start'));
    return game;
  }

  it('makes no AudioContext before a gesture', async () => {
    const game = await started(`${SMALL} sound time-limit="5"`);
    await matchOne(game);
    await wait(game, 2);
    expect(contexts).to.have.length(0);
    await mouseClick(part(game, 'hint'));
    expect(contexts).to.have.length(1);
  });

  it('is off by default, and the player can turn it on and off', async () => {
    const game = await afterGesture(SMALL);
    await matchOne(game);
    expect(contexts).to.have.length(0);
    for (const isOn of [true, false]) {
      await press(game, 'sound');
      heard();
      await matchOne(game);
      expect(part(game, 'sound').getAttribute('aria-pressed')).to.equal(`${isOn}`);
      expect(heard() !== '').to.equal(isOn);
    }
  });

  it('has a cue of its own for each thing that happens', async () => {
    const game = await afterGesture(`${position('ab/ba', { undos: 1, freezes: 1 })} sound`);
    const cues = [];
    for (const cell of ['00', '01', '10']) await pick(game, cell).then(() => cues.push(heard()));
    for (const method of ['shuffle', 'hint', 'freeze', 'giveUp']) {
      await call(game, method).then(() => cues.push(heard()));
    }
    expect(new Set(cues.filter(Boolean)).size).to.equal(7);
  });

  it('rises with quick matches, in classic scoring too, and falls back after a wait', async () => {
    const game = await afterGesture(`${SMALL} sound`);
    const pitches = [];
    for (const seconds of [0, 1, 5]) {
      await wait(game, seconds);
      heard();
      await matchOne(game);
      pitches.push(heard());
    }
    expect(pitches[1]).not.to.equal(pitches[0]);
    expect(pitches[2]).to.equal(pitches[0]);
  });

  it('resumes after an interruption, and closes when the element goes', async () => {
    const game = await afterGesture(`${SMALL} sound`);
    await matchOne(game);
    contexts[0].state = 'interrupted';
    await matchOne(game);
    expect(contexts[0].state).to.equal('running');
    game.remove();
    expect(contexts.map(({ state }) => state)).to.deep.equal(['closed']);
  });

  it('is not needed to play', async () => {
    stub(window, 'AudioContext', undefined);
    const game = await afterGesture(`${SMALL} sound`);
    await mouseClick(tile(game, [0, 0]));
    await pick(game, [0, 0]);
    await win(game);
  });
});

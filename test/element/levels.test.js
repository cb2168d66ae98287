import { expect } from '@open-wc/testing';
import { levels } from '../../src/engine/index.ts';
import { call, matchOne, mount, part, parts, press, reload, set } from './helpers.js';
import { started, story, text, wait, win } from './helpers.js';

const THREE = `rows="1" levels='[{"columns": 2}, {"columns": 4}, {"columns": 6}]'`;

const picker = (game) =>
  parts(game, 'level').map((level) =>
    level.disabled ? 'locked' : level.getAttribute('aria-label'),
  );

async function winLevels(game, count) {
  for (let level = 0; level < count; level++) {
    await press(game, 'start');
    await win(game);
  }
  return game;
}

describe('levels', () => {
  it('the switch plays the built-in campaign', async () => {
    const game = await mount('levels');
    await winLevels(game, 1);
    await press(game, 'start');
    expect(game.options).to.include({ ...levels[1], round: 2 });
    await call(game, 'exit');
    expect(picker(game)).to.have.length(levels.length);
  });

  it('a newcomer sees the tiles and one Start, and no locked level', async () => {
    const game = await mount('levels storage-key="k"');
    const shown = (name) =>
      parts(game, name).filter((each) => each.checkVisibility({ visibilityProperty: true }));
    expect([shown('emblem').length, shown('start').length]).to.deep.equal([1, 1]);
    expect(picker(game)).to.deep.equal([]);
  });

  it('a win goes on a level and keeps the score', async () => {
    const game = await winLevels(await mount(THREE), 1);
    expect(text(game, 'start')).to.equal('Next level');
    await press(game, 'start');
    expect([game.round, game.score, game.pairsLeft]).to.deep.equal([2, 100, 2]);
    expect(text(game, 'header')).to.contain('Level 2');
  });

  for (const methods of [['giveUp', 'start'], ['start']]) {
    it(`${methods.join(', ')} retries the level with the score it began with`, async () => {
      const game = await winLevels(await mount(THREE), 1);
      await call(game, 'start');
      await matchOne(game);
      for (const method of methods) await call(game, method);
      expect([game.round, game.score, game.pairsLeft]).to.deep.equal([2, 100, 2]);
    });
  }

  it('the last level has an ending, and then play begins again', async () => {
    const game = await winLevels(await mount(THREE), 3);
    expect(text(game, 'overlay')).to.contain('You cleared every level!');
    expect([game.score, text(game, 'start')]).to.deep.equal([600, 'Play again']);
    await press(game, 'start');
    expect([game.round, game.score]).to.deep.equal([1, 0]);
  });

  for (const [seconds, usesHint, stars] of [
    [3, false, '3 stars'],
    [3.5, false, '2 stars'],
    [3, true, '2 stars'],
    [3.5, true, '1 star'],
  ]) {
    it(`a pair in ${seconds} s ${usesHint ? 'with' : 'without'} a hint earns ${stars}`, async () => {
      const game = await started(THREE);
      await wait(game, seconds);
      if (usesHint) game.hint();
      await win(game);
      expect(part(game, 'overlay').querySelector(`[aria-label^="${stars}:"]`)).not.to.equal(null);
      await call(game, 'exit');
      expect(picker(game)).to.deep.equal([`Level 1, ${stars}`, 'Level 2, 0 stars', 'locked']);
    });
  }

  it('the picker starts an open level at score 0, and a worse result keeps the stars', async () => {
    const game = await winLevels(await mount(THREE), 2);
    await call(game, 'exit');
    story();
    await press(game, 'level', 1);
    expect([story(), game.round, game.score]).to.deep.equal(['beforestart playing', 2, 0]);
    game.hint();
    await win(game);
    await call(game, 'exit');
    expect([picker(game)[1], game.round]).to.deep.equal(['Level 2, 3 stars', 1]);
  });

  it('with a storage key, stars are kept and Start goes on at the first level not won', async () => {
    await call(await winLevels(await mount(`${THREE} storage-key="k"`), 1), 'exit');
    const game = await reload(`${THREE} storage-key="k"`);
    expect(picker(game)).to.deep.equal(['Level 1, 3 stars', 'Level 2, 0 stars', 'locked']);
    await press(game, 'start');
    expect(game.round).to.equal(2);
  });

  it('a change of the rules begins again at level 1', async () => {
    const game = await winLevels(await mount(THREE), 2);
    await set(game, { hints: 1 });
    await call(game, 'start');
    expect([game.round, game.score]).to.deep.equal([1, 0]);
  });
});

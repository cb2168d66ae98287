import { expect } from '@open-wc/testing';
import { call, drawn, events, laidOut, mount, part, parts, press } from './helpers.js';
import { set, text, wait, win } from './helpers.js';

const SHOP = { name: 'The <b>shop</b>', background: 'rgb(10, 20, 30)' };
const LEVELS = [
  { name: 'Window', world: SHOP, goals: [{ type: 'quick', seconds: 5 }, { type: 'unaided' }] },
  { name: 'Till', tileSet: 'pets' },
  { world: 'Lagoon' },
];

async function withLevels(levels, attributes = '') {
  const game = await mount(`rows="1" columns="4" ${attributes}`);
  await set(game, { levels });
  return game;
}

const boardOf = (game) => getComputedStyle(part(game, 'board').closest('.stage')).backgroundColor;

describe('levels with names, goals and worlds', () => {
  it('get the map, the cards and the stars of the adventure', async () => {
    const game = await withLevels(LEVELS);
    expect(text(game, 'card')).to.match(/The <b>shop<\/b>0 of 6 stars 1.*Window 2.*Till.*Lagoon/);
    await press(game, 'level');
    expect(text(game, 'card'))
      .to.contain('The <b>shop</b> · Level 1Window')
      .and.contain('Within 0:05');
    await press(game, 'start');
    expect(boardOf(game)).to.equal('rgb(10, 20, 30)');
    await wait(game, 6);
    await win(game);
    expect(events().at(-1)).to.include({ type: 'win', stars: 2 });
    await call(game, 'start');
    await win(game);
    const { tiles } = events().findLast(({ type }) => type === 'score');
    expect([tiles[0].name, text(game, 'title')]).to.satisfy(
      ([name, title]) => /^(cat|frog)$/.test(name) && title === 'The <b>shop</b> complete!',
    );
    await call(game, 'start');
    expect(boardOf(game)).not.to.equal('rgb(10, 20, 30)');
  });

  it('keep the round in hand when they are only renamed', async () => {
    const game = await withLevels(LEVELS, 'storage-key="k"');
    await call(game, 'start');
    await set(game, { levels: LEVELS.map((level) => ({ ...level, name: 'New' })) });
    expect([game.status, text(game, 'header').includes('New')]).to.deep.equal(['playing', true]);
  });

  for (const [bad, option] of [
    [{ name: 'x'.repeat(61) }, 'name'],
    [{ tileSet: 'cars' }, 'tileSet'],
    [{ goals: [{ type: 'quick' }, { type: 'unaided' }] }, 'goals'],
    [{ goals: [{ type: 'streak', count: 3 }, { type: 'unaided' }] }, 'goals'],
    [{ world: 'mars' }, 'world'],
    [{ world: { title: 'Mars' } }, 'world'],
  ]) {
    it(`name the level and the option of ${JSON.stringify(bad).slice(0, 60)}`, async () => {
      await withLevels([{}, bad]);
      expect(events()[0].message).to.contain(`for ${option} in level 2`);
    });
  }

  it('draw a map of 1,000 as it is scrolled', async () => {
    const game = await withLevels(
      [...Array(1000).keys()].map((at) => ({ name: `Stop ${at + 1}` })),
    );
    await laidOut();
    expect(parts(game, 'level').length).to.be.within(10, 80);
    part(game, 'card').scrollTop = 1e6;
    while (!text(game, 'card').includes('Stop 1000')) await laidOut();
    expect(parts(game, 'level').length).to.be.below(120);
    await set(game, { levels: Array(1001).fill({}) });
    expect(events().at(-1).message).to.contain('1 to 1000 levels');
  });
});

it('a page can style the parts of the screens, the headings and the corners', async () => {
  const style = '--llk-heading-font: serif; --llk-tile-radius: 1px; --llk-button-radius: 2px';
  const game = await mount(`style="${style}" rows="1" columns="4"`);
  const styleOf = (name) => getComputedStyle(part(game, name));
  expect([styleOf('title').fontFamily, styleOf('start').borderTopLeftRadius]).to.deep.equal([
    'serif',
    '2px',
  ]);
  expect(parts(game, 'emblem')).to.have.length(1);
  await set(game, { levels: [{}, {}] });
  await call(game, 'start');
  await drawn(game);
  expect([styleOf('tile').borderTopLeftRadius, parts(game, 'timer-fill').length]).to.deep.equal([
    '1px',
    1,
  ]);
  await win(game);
  for (const name of ['card', 'stars', 'confetti']) expect(parts(game, name), name).not.to.be.empty;
});

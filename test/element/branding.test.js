import { expect } from '@open-wc/testing';
import { stub } from './fakes.js';
import {
  call,
  drawn,
  events,
  laidOut,
  loaded,
  matchOne,
  mount,
  part,
  press,
  reload,
  set,
  SMALL,
  started,
  text,
  win,
} from './helpers.js';

const REWARD = 'win-message="Thanks!" win-coupon="SAVE10" win-link="shop.test/sale"';

const find = (game, selector) => game.shadowRoot.querySelector(selector);
const shown = (game) => game.shadowRoot.textContent.replace(/\s+/g, ' ');
const errors = () => events().filter(({ type }) => type === 'configerror');
const bundle = (settings) => `settings='${JSON.stringify(settings)}'`;

function paint(element) {
  const { backgroundColor, color } = getComputedStyle(element);
  return [backgroundColor, color].map((rgb) => rgb.match(/\d+/g).join());
}

describe('the look', () => {
  it('changes in the middle of a round, with no style on the element', async () => {
    const game = await started();
    await matchOne(game);
    const { record } = game;
    const usual = paint(find(game, '.frame'));
    await set(game, { skin: 'paper' });
    expect(paint(find(game, '.frame'))).to.deep.equal(['250,246,234', '38,33,26']);
    expect(getComputedStyle(part(game, 'status')).fontStyle).to.equal('italic');
    await set(game, { backgroundColour: 'rgb(0, 0, 51)' });
    expect(paint(find(game, '.frame'))).to.deep.equal(['0,0,51', '255,255,255']);
    await set(game, { skin: null, backgroundColour: null });
    expect(paint(find(game, '.frame'))).to.deep.equal(usual);
    expect([game.record, game.getAttribute('style')]).to.deep.equal([record, null]);
  });

  it('keeps words readable on a dark tile, selected or not', async () => {
    const game = await started(`${SMALL} tiles="a, b" tile-colour="#102030"`);
    expect(paint(part(game, 'tile'))).to.deep.equal(['16,32,48', '255,255,255']);
    await press(game, 'tile');
    expect(getComputedStyle(game).getPropertyValue('--llk-selected').trim()).to.equal('#7a5200');
  });

  it('lets the page adjust a skin, but not the owner’s colours', async () => {
    const game = await mount(
      'skin="candy" accent-colour="fe0" style="--llk-background: #fff; --llk-accent: red"',
    );
    expect(paint(find(game, '.frame'))[0]).to.equal('255,255,255');
    expect(paint(find(game, '.card .primary'))).to.deep.equal(['255,238,0', '0,0,0']);
  });

  it('takes nothing but a colour', async () => {
    const game = await mount('tile-colour="#fff}*{display:none" skin="neon"');
    expect(errors().map(({ attribute }) => attribute)).to.have.members(['tile-colour', 'skin']);
    expect(getComputedStyle(game).getPropertyValue('--llk-tile')).to.equal('');
  });
});

describe('the logo and the heading', () => {
  const logos = (game) =>
    [...game.shadowRoot.querySelectorAll('.logo-copy img')].map(({ alt }) => alt);

  it('are shown as text, follow a change, and give way to the slots', async () => {
    const game = await mount('logo="/pictures/shop.svg" logo-alt="Shop" heading="“<b>Sale</b>”"');
    await laidOut();
    expect([logos(game), find(game, '.title').textContent]).to.deep.equal([
      ['Shop'],
      '“<b>Sale</b>”',
    ]);
    await set(game, { logoAlt: 'Store' });
    await laidOut();
    expect(logos(game)).to.deep.equal(['Store']);
    game.innerHTML = '<img slot="logo" src="/pictures/other.svg" alt="Other">';
    await laidOut();
    expect(logos(game)).to.deep.equal(['Other']);
  });

  it('heads every kind of start screen', async () => {
    for (const kind of ['modes', 'levels', 'levels="adventure"', 'lesson tiles="a=b"']) {
      const game = await reload(`${kind} heading="Ours"`);
      expect(find(game, '.title').textContent, kind).to.equal('Ours');
    }
  });
});

describe('the reward', () => {
  it('is in no text until it is won, and can then be copied', async () => {
    const game = await started(`${SMALL} ${REWARD}`);
    await call(game, 'giveUp');
    expect(shown(game) + game.textContent).not.to.match(/SAVE10|Thanks|reward/);
    await call(game, 'start');
    await win(game);
    expect([text(game, 'coupon'), find(game, 'a').href]).to.deep.equal([
      'SAVE10',
      'https://shop.test/sale',
    ]);
    let copied;
    stub(navigator, 'clipboard', { writeText: async (words) => (copied = words) });
    await press(game, 'copy');
    await drawn(game);
    expect([copied, text(game, 'status')]).to.deep.equal(['SAVE10', 'Code copied.']);
  });

  it('is offered for copying by hand where there is no clipboard', async () => {
    const game = await started(`${SMALL} ${REWARD}`);
    await win(game);
    stub(navigator, 'clipboard', undefined);
    await press(game, 'copy');
    expect(find(game, 'textarea').value).to.equal('SAVE10');
  });

  it('waits for the round that earns it', async () => {
    const game = await started(`${SMALL} ${REWARD} win-after="2"`);
    await win(game);
    expect(shown(game)).not.to.include('SAVE10');
    await call(game, 'start');
    await win(game);
    expect(text(game, 'coupon')).to.equal('SAVE10');
  });

  it('is shown again from the menu, which holds the clock, and from the start screen', async () => {
    const game = await started(`${SMALL} ${REWARD}`);
    await win(game);
    await call(game, 'start');
    await press(game, 'open-menu');
    await press(game, 'reward');
    expect([text(game, 'coupon'), game.status]).to.deep.equal(['SAVE10', 'paused']);
    await press(game, 'close');
    expect(game.status).to.equal('playing');
    await call(game, 'exit');
    find(game, '.card [part~=reward]').click();
    await drawn(game);
    expect(text(game, 'coupon')).to.equal('SAVE10');
  });

  it('outlasts a reload and a change of the rules, on every kind of start screen', async () => {
    const game = await started(`${SMALL} ${REWARD} storage-key="shop"`);
    await win(game);
    for (const kind of [SMALL, 'rows="4"', 'modes', 'levels', 'levels="adventure"']) {
      const again = await reload(`${kind} ${REWARD} storage-key="shop"`);
      await call(again, 'exit');
      expect(find(again, '.card [part~=reward]'), kind).not.to.equal(null);
    }
    const bare = await reload(`controls="off" ${REWARD} storage-key="shop"`);
    expect(text(bare, 'coupon')).to.equal('SAVE10');
    expect(part(await reload(`${REWARD} storage-key="other"`), 'reward')).to.equal(undefined);
  });

  it('comes at the end of a lesson, beside the win slot', async () => {
    const game = await loaded(await started(`lesson tiles="a=b, c=d" ${REWARD}`));
    await win(game);
    expect(text(game, 'coupon')).to.equal('SAVE10');
    expect(find(game, 'slot[name=win]')).not.to.equal(null);
  });

  it('is never a script or markup', async () => {
    for (const link of ['javascript:alert(1)', ' JaVa\nscript:x', 'data:text/html,x']) {
      const game = await reload(SMALL);
      await set(game, { settings: { 'win-link': link, 'win-message': '<img src=x>' } });
      expect(errors().map(({ attribute }) => attribute)).to.deep.equal(['win-link']);
      await call(game, 'start');
      await win(game);
      expect(find(game, '.reward').children).to.have.length(1);
      expect(shown(game)).to.include('<img src=x>');
    }
  });
});

describe('settings', () => {
  it('sets any other, under the element’s own, and ignores what it does not know', async () => {
    const given = { rows: '4', cols: 6, lang: 'ja', hints: null, onclick: 'x', settings: '{' };
    const game = await mount(`${bundle(given)} rows="2"`);
    expect([game.pairsLeft, find(game, '.frame').lang, errors()]).to.deep.equal([6, 'ja', []]);
    game.removeAttribute('rows');
    game.lang = 'ko';
    await drawn(game);
    expect([game.pairsLeft, find(game, '.frame').lang]).to.deep.equal([12, 'ko']);
    await set(game, { settings: '{"columns":"2"}' });
    expect([game.rows, game.columns]).to.deep.equal([undefined, 2]);
  });

  it('leaves a round alone when only its look changes', async () => {
    const game = await started(bundle({ rows: '2', columns: '4' }));
    const { record } = game;
    await set(game, { settings: { rows: '2', columns: '4', skin: 'candy' } });
    expect([game.status, game.record, game.skin]).to.deep.equal(['playing', record, 'candy']);
  });

  it('names a bad value once, and plays on', async () => {
    const game = await mount(bundle({ rows: 'many' }));
    await set(game, { settings: { rows: 'many', heading: 'Ours' } });
    expect(errors().map(({ attribute }) => attribute)).to.deep.equal(['rows']);
    expect(await call(game, 'start')).to.equal(true);
  });
});

describe('never another game', () => {
  it('plays the entries that can be used', async () => {
    const game = await mount('lesson tiles="cat=猫, dog =, a=b=c"');
    const [error, ...others] = errors();
    expect([game.tiles, game.result.total, others]).to.deep.equal([[['cat', '猫']], 1, []]);
    expect(error.message).to.match(/entry 2 \(dog\).*leaves out 2 of 3/);
  });

  for (const attributes of [
    'tiles="dog ="',
    `tiles='["a", '`,
    'lesson',
    'settings="{rows"',
    'settings="[1]"',
    `settings='{"tiles":"a=b=c"}'`,
  ]) {
    it(`is not set up with ${attributes}, until that is mended`, async () => {
      const game = await mount(`${attributes} autostart`);
      await laidOut();
      expect([await call(game, 'start'), game.status]).to.deep.equal([false, 'ready']);
      expect(text(game, 'overlay')).to.equal('This game is not set up yet.');
      expect(part(game, 'button')).to.equal(undefined);
      await set(game, { tiles: 'a=b', settings: null });
      expect(shown(game)).not.to.include('not set up');
      while (game.status === 'ready') await laidOut();
      expect(game.status).to.equal('playing');
    });
  }

  it('ends a round whose settings break, and keeps its save', async () => {
    const game = await started(`${SMALL} tiles="a, b" storage-key="k"`);
    await matchOne(game);
    const { board } = game;
    await set(game, { settings: 'oops' });
    expect(game.status).to.equal('ready');
    await reload(`${SMALL} tiles="a=" storage-key="k"`);
    expect((await reload(`${SMALL} tiles="a, b" storage-key="k"`)).board).to.deep.equal(board);
  });

  it('shows the owner’s tiles in How to play, and no fruit', async () => {
    for (const tiles of ['cat=猫, dog=狗, ox=牛', 'hippopotamus, rhinoceros']) {
      const game = await reload(`tiles="${tiles}" gravity="down"`);
      await press(game, 'help');
      expect(find(game, '.demo .tile svg')).to.equal(null);
      expect(find(game, '.demo .goes').textContent.trim()).to.match(/^(cat|dog|ox|★)$/);
    }
  });
});

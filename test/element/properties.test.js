import { expect } from '@open-wc/testing';
import { unsafeCSS } from 'lit';
import { call, drawn, events, inStatus, laidOut, matchOne, mount, part } from './helpers.js';
import { set, SMALL, stage, started, stateOf, STATUSES, story, warnings } from './helpers.js';

/** Each attribute, its property, a text and what that text means. */
const SETTINGS = [
  ['rows', 'rows', '６', 6],
  ['columns', 'columns', ' 5 ', 5],
  ['tile-set', 'tileSet', 'Pets', 'pets'],
  ['time-limit', 'timeLimit', '2 min', 120],
  ['kinds', 'kinds', '15', 15],
  ['seed', 'seed', 'Abc', 'Abc'],
  ['hints', 'hints', 'Unlimited', 'unlimited'],
  ['shuffles', 'shuffles', '0', 0],
  ['undos', 'undos', '1', 1],
  ['bombs', 'bombs', '2', 2],
  ['freezes', 'freezes', '3', 3],
  ['autostart', 'autostart', 'no', false],
  ['theme', 'theme', 'DARK', 'dark'],
  ['messages', 'messages', '{"start":"Go"}', { start: 'Go' }],
  ['allow-untimed', 'allowUntimed', 'off', false],
  ['auto-shuffle', 'autoShuffle', 'false', false],
  ['gravity', 'gravity', 'Vertical In', 'vertical-in'],
  ['layout', 'layout', '##\n##', '##/##'],
  ['scoring', 'scoring', 'combo', 'combo'],
  ['levels', 'levels', '[{"rows":"4"}]', [{ rows: 4 }]],
  ['sound', 'sound', '', true],
  ['tiles', 'tiles', 'a, cat=猫', ['a', ['cat', '猫']]],
  ['controls', 'controls', '0', false],
  ['storage-key', 'storageKey', 'Key', 'Key'],
  ['share', 'share', 'yes', true],
  ['rivals', 'rivals', '[{"name":"A","pairsLeft":1}]', [{ name: 'A', pairsLeft: 1 }]],
];

describe('properties', () => {
  for (const [attribute, name, text, value] of SETTINGS) {
    it(`${name} reads back what was set, parsed, and can be unset`, async () => {
      const game = await mount();
      expect(game[name]).to.equal(undefined);
      for (const spelling of [attribute, name]) {
        game.setAttribute(spelling, text);
        expect(game[name]).to.deep.equal(value);
        game.removeAttribute(spelling);
        expect(game[name]).to.equal(undefined);
      }
      for (const [given, nothing] of [
        [text, null],
        [value, undefined],
      ]) {
        await set(game, { [name]: given });
        expect(game[name]).to.deep.equal(value);
        await set(game, { [name]: nothing });
        expect(game[name]).to.equal(undefined);
      }
      expect(events()).to.deep.equal([]);
    });
  }

  it('lang reads back as the native property', async () => {
    const game = await mount();
    await set(game, { lang: 'zh_TW' });
    expect([game.lang, game.getAttribute('lang')]).to.deep.equal(['zh_TW', 'zh_TW']);
    await set(game, { lang: undefined });
    expect([game.lang, game.hasAttribute('lang')]).to.deep.equal(['', false]);
  });

  it('cols is columns', async () => {
    expect((await mount('cols="5"')).options.columns).to.equal(5);
  });

  it('set before the upgrade, they overrule the markup and stay live', async () => {
    const template = document.createElement('template');
    template.innerHTML = '<lian-lian-kan rows="3" columns="4" hints="1"></lian-lian-kan>';
    const game = Object.assign(template.content.firstChild, { rows: '6', tiles: ['a', 'b'] });
    stage.append(game);
    await drawn(game);
    expect(game.options).to.include({ rows: 6, columns: 4, hints: 1, kinds: 2 });
    game.setAttribute('rows', '2');
    expect(game.options.rows).to.equal(2);
    game.rows = 5;
    expect(game.options.rows).to.equal(5);
  });

  it('apply at once for start()', async () => {
    const game = await started();
    game.rows = 6;
    game.start();
    await drawn(game);
    expect([game.status, game.board.length]).to.deep.equal(['playing', 6]);
  });

  it('share nothing with the values given or read', async () => {
    const game = await mount();
    const tiles = [['cat', '猫']];
    game.tiles = tiles;
    tiles[0][0] = 'dog';
    game.tiles.push('fish');
    expect(game.tiles).to.deep.equal([['cat', '猫']]);
  });
});

describe('a change of the rules or the tiles', () => {
  for (const status of ['playing', 'paused']) {
    for (const change of [{ rows: 4, columns: 6, hints: 1 }, { tiles: 'a, b' }]) {
      it(`to ${Object.keys(change)} returns a ${status} game to ready, once`, async () => {
        const game = await inStatus(status);
        await set(game, change);
        expect(events()).to.deep.equal([
          { type: 'statechange', status: 'ready', previous: status },
        ]);
        expect([game.score, game.round, game.board]).to.deep.equal([0, 1, null]);
      });
    }
  }

  for (const status of ['won', 'lost']) {
    for (const method of ['start', 'exit']) {
      it(`made while ${status} waits for ${method}()`, async () => {
        const game = await inStatus(status);
        const before = stateOf(game);
        await set(game, { rows: 4 });
        expect([game.status, game.rows, story()]).to.deep.equal([status, 4, '']);
        expect(stateOf(game)).to.deep.equal(before);
        await call(game, method);
        expect([game.options.rows, game.round, game.score]).to.deep.equal([4, 1, 0]);
      });
    }
  }

  it('that is taken back on the won screen keeps the run going', async () => {
    const game = await inStatus('won');
    await set(game, { rows: 4 });
    await set(game, { rows: 2 });
    game.start();
    expect([game.round, game.score]).to.deep.equal([2, 400]);
  });

  it('does nothing if the value is equal, or is back within the batch', async () => {
    const game = await inStatus('playing', `${SMALL} tiles="a, b" levels='[{"hints":1}]'`);
    const before = stateOf(game);
    game.columns = 9;
    await set(game, { columns: '４', rows: 2, tiles: ['a', 'b'], levels: [{ hints: 1 }] });
    await set(game, { gravity: 'none', shuffles: 3, timeLimit: undefined, allowUntimed: true });
    expect([story(), stateOf(game)]).to.deep.equal(['', before]);
  });
});

describe('presentation', () => {
  const changes = { tileSet: 'pets', theme: 'dark', lang: 'ja', sound: true, controls: false };
  const more = { messages: { score: 'Pts' }, share: true, rivals: [{ name: 'A', pairsLeft: 1 }] };

  for (const status of STATUSES) {
    it(`applies in place while ${status}`, async () => {
      const game = await inStatus(status);
      const before = stateOf(game);
      await set(game, { ...changes, ...more });
      expect([game.status, story(), stateOf(game)]).to.deep.equal([status, '', before]);
      expect(part(game, 'header').textContent).to.contain('Pts');
    });
  }

  it('redraws the tiles for a new set, and recolours them for a new theme', async () => {
    const game = await started(`${SMALL} theme="light"`);
    const picture = part(game, 'tile').innerHTML;
    const { color } = getComputedStyle(part(game, 'header'));
    await set(game, { tileSet: 'crystals', theme: 'dark' });
    expect(part(game, 'tile').innerHTML).not.to.equal(picture);
    expect(getComputedStyle(part(game, 'header')).color).not.to.equal(color);
  });
});

describe('a bad value', () => {
  it('takes the default, with one event and one warning', async () => {
    const game = await mount('rows="lots" columns="4"');
    const message = 'rows is "lots"; expected a whole number from 1 to 50';
    await set(game, { rows: 'lots' });
    await call(game, 'start');
    await matchOne(game);
    expect(events().filter(({ type }) => type === 'configerror')).to.deep.equal([
      { type: 'configerror', attribute: 'rows', value: 'lots', message },
    ]);
    expect(warnings).to.deep.equal([`<lian-lian-kan>: ${message}`]);
    expect([game.rows, game.options.rows, game.options.columns]).to.deep.equal([undefined, 8, 4]);
  });

  it('replaces a good one with the default, and is told again if it comes back', async () => {
    const game = await mount('hints="9"');
    for (const hints of [-1, 2, -1]) await set(game, { hints });
    expect([story(), game.options.hints]).to.deep.equal(['configerror configerror', 3]);
  });

  it('is not told if it is mended within the batch', async () => {
    const game = await mount();
    game.rows = 0;
    await set(game, { rows: 4 });
    expect([story(), warnings]).to.deep.equal(['', []]);
  });

  it('is told once the element is in the page, where listeners can hear it', async () => {
    const game = Object.assign(document.createElement('lian-lian-kan'), { gravity: 'sideways' });
    await laidOut();
    stage.append(game);
    await drawn(game);
    expect(events().map(({ attribute }) => attribute)).to.deep.equal(['gravity']);
  });

  it('is told once for options that do not go together', async () => {
    const game = await mount('rows="1" columns="1"');
    await set(game, { hints: 1 });
    expect(events().map(({ attribute }) => attribute)).to.deep.equal(['columns']);
    expect(game.options).to.include({ rows: 1, columns: 9 });
  });

  it('names the row of a drawing and the level of a list', async () => {
    await mount(`layout="##/#" levels='[{}, {"rows": 0}]'`);
    expect(warnings).to.have.length(2);
    expect(warnings.join()).to.contain('row 2').and.contain('level 2');
  });
});

describe('a subclass', () => {
  it('can add reactive properties and styles, and hears of the settings', async () => {
    const Base = customElements.get('lian-lian-kan');
    const changes = [];
    class Branded extends Base {
      static properties = { brandName: { attribute: 'brand-name', reflect: true } };
      static styles = [Base.styles, unsafeCSS('[part=score] { letter-spacing: 7px }')];
      updated(changed) {
        changes.push(...changed.keys());
      }
    }
    customElements.define('branded-game', Branded);
    stage.innerHTML = '<branded-game brand-name="Acme" rows="2"></branded-game>';
    const game = stage.firstChild;
    await drawn(game);
    expect([game.brandName, game.options.rows]).to.deep.equal(['Acme', 2]);
    expect(changes).to.have.members(['brandName', 'rows']);
    await set(game, { brandName: 'Zeta' });
    expect(game.getAttribute('brand-name')).to.equal('Zeta');
    const { letterSpacing, fontSize } = getComputedStyle(part(game, 'score'));
    expect([letterSpacing, parseFloat(fontSize) > 16]).to.deep.equal(['7px', true]);
  });
});

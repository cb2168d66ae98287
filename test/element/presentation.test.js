import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { css } from 'lit';
import { call, cellsWith, drawn, events, inStatus, laidOut, matchOne, mount } from './helpers.js';
import { mountHtml, part, parts, pick, position, press, set, SMALL, stage } from './helpers.js';
import { started, STATUSES, text } from './helpers.js';

describe('slots', () => {
  const SHOWN = { ready: ['intro'], won: ['win'], lost: ['lose'] };

  for (const status of STATUSES) {
    it(`show ${SHOWN[status] ?? 'nothing'} while ${status}`, async () => {
      const game = await inStatus(status);
      game.innerHTML = '<p slot="intro">a</p><p slot="win">b</p><p slot="lose">c</p><p>d</p>';
      const shown = [...game.children].filter((child) => child.getClientRects().length > 0);
      expect(shown.map(({ slot }) => slot)).to.deep.equal(SHOWN[status] ?? []);
    });
  }
});

describe('parts', () => {
  it('are all there', async () => {
    const game = await inStatus('playing', `${SMALL} undos="1" bombs="1" freezes="1"`);
    const seen = new Set();
    for (const step of ['hint', 'select', 'pause']) {
      await (step === 'select' ? pick(game, cellsWith(game, 'tile')[0]) : call(game, step));
      for (const element of game.shadowRoot.querySelectorAll('[part]')) {
        for (const name of element.part) seen.add(name);
      }
    }
    const names = `header score timer menu board tile selected hinted link controls status overlay
      button start pause resume give-up exit hint shuffle undo bomb freeze help sound tile-set`;
    expect([...seen]).to.include.members(names.split(/\s+/));
  });

  it('a tile carries its cell, and a hole or a cleared cell is no tile', async () => {
    const game = await started(position('a.a/b.b'));
    await pick(game, [0, 0], [0, 2]);
    expect(cellsWith(game, 'tile').join(' ')).to.equal('1,0 1,2');
  });

  it('can be styled, as can custom properties on an ancestor', async () => {
    const game = await mountHtml(`<div style="--llk-tile: rgb(1, 2, 3)">
      <style>lian-lian-kan::part(score) { color: rgb(4, 5, 6) }</style>
      <lian-lian-kan ${SMALL}></lian-lian-kan></div>`);
    await call(game, 'start');
    expect(getComputedStyle(part(game, 'tile')).backgroundColor).to.equal('rgb(1, 2, 3)');
    expect(getComputedStyle(part(game, 'score')).color).to.equal('rgb(4, 5, 6)');
  });
});

describe('the styles of help and results', () => {
  it("never outweigh a subclass's or the page's", async () => {
    const Base = customElements.get('lian-lian-kan');
    class Padded extends Base {
      static styles = [
        Base.styles,
        css`
          dd {
            margin: 7px;
          }
        `,
      ];
    }
    customElements.define('padded-game', Padded);
    const game = stage.appendChild(new Padded());
    await call(game, 'start');
    const root = game.shadowRoot;
    const added = new CSSStyleSheet();
    root.adoptedStyleSheets.push(added);
    await press(game, 'help');
    expect(root.adoptedStyleSheets.at(-1)).to.equal(added);
    expect(getComputedStyle(root.querySelector('dl')).display).to.equal('grid');
    expect(getComputedStyle(root.querySelector('dd')).marginTop).to.equal('7px');
  });
});

describe('controls="off"', () => {
  for (const status of STATUSES) {
    it(`leaves score, timer and status line, and no button, while ${status}`, async () => {
      const game = await inStatus(status, `${SMALL} controls="off" share levels`);
      expect(game.shadowRoot.querySelectorAll('button, select, input').length).to.equal(0);
      expect(['score', 'timer', 'status'].filter((name) => !part(game, name))).to.deep.equal([]);
    });
  }

  it('turns off the power-up keys, but not the methods', async () => {
    const game = await started();
    part(game, 'tile').focus();
    await sendKeys({ press: 's' });
    await set(game, { controls: false });
    await sendKeys({ press: 's' });
    expect([game.remaining.shuffles, game.shuffle()]).to.deep.equal([2, true]);
  });

  it('lets a click continue a paused game', async () => {
    const game = await inStatus('paused', `${SMALL} controls="off"`);
    await press(game, 'overlay');
    expect(game.status).to.equal('playing');
  });
});

describe('the menu', () => {
  async function choose(game, tileSet) {
    part(game, 'tile-set').value = tileSet;
    part(game, 'tile-set').dispatchEvent(new Event('change'));
    await drawn(game);
  }
  const firstName = (game) => part(game, 'tile').getAttribute('aria-label').split(',')[0];

  it("changes the tile set in place, until exit() restores the owner's", async () => {
    const game = await started(`${position('aa')} tile-set="crystals"`);
    await choose(game, 'pets');
    expect([firstName(game), game.tileSet]).to.deep.equal(['cat', 'crystals']);
    game.exit();
    await call(game, 'start');
    expect([firstName(game), part(game, 'tile-set').value]).to.deep.equal(['diamond', 'crystals']);
  });

  it("gives way to the owner's later choice", async () => {
    const game = await started(position('aa'));
    await choose(game, 'pets');
    await set(game, { tileSet: 'crystals' });
    expect(firstName(game)).to.equal('diamond');
  });

  it('pauses for How to play, and continues after it', async () => {
    const game = await started();
    await press(game, 'help');
    expect([game.status, text(game, 'overlay').slice(0, 11)]).to.deep.equal([
      'paused',
      'How to play',
    ]);
    await press(game, 'close');
    expect(game.status).to.equal('playing');
  });
});

describe('languages', () => {
  for (const [lang, start, name] of [
    ['zh', '开始', '草莓'],
    ['zh_TW', '開始', '草莓'],
    ['ja-JP', 'スタート', 'いちご'],
    ['ko', '시작', '딸기'],
    ['vi', 'Bắt đầu', 'dâu tây'],
    ['fr', 'Start', 'strawberry'],
  ]) {
    it(`${lang} is inherited from the page, for buttons and tile names`, async () => {
      stage.lang = lang;
      const game = await mount(position('aa'));
      expect(text(game, 'start')).to.equal(start);
      await call(game, 'start');
      await matchOne(game);
      expect(events().find(({ tiles }) => tiles).tiles[0].name).to.equal(name);
    });
  }

  it('are per element, and follow a change in the page, status line included', async () => {
    const own = await mount('lang="en"');
    const game = await started();
    stage.lang = 'zh';
    await laidOut();
    expect([text(own, 'start'), text(game, 'status')]).to.deep.equal(['Start', '还剩 4 对。']);
  });

  it('messages override any text, with placeholders and plurals, as plain text', async () => {
    const game = await mount(`${position('aabb')} lang="en"`);
    const pairsLeft = { one: 'last one', other: '{count} to go' };
    const matched = '<i>{name}</i>';
    await set(game, { messages: { start: 'Go', matched, pairsLeft, 'tile.banana': 'nana' } });
    expect(parts(game, 'start').map((it) => it.textContent.trim())).to.deep.equal([
      'Go',
      'Restart',
    ]);
    await call(game, 'start');
    expect(text(game, 'status')).to.equal('2 to go');
    await pick(game, [0, 2], [0, 3]);
    expect(text(game, 'status')).to.equal('<i>nana</i> last one');
  });
});

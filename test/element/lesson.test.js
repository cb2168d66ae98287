import { expect } from '@open-wc/testing';
import { stub } from './fakes.js';
import {
  cellsOf,
  cellsWith,
  events,
  laidOut,
  mount,
  part,
  pick,
  position,
  press,
  reload,
} from './helpers.js';
import { set, stage, started, story, text, warnings, win } from './helpers.js';

const THREE = 'lesson tiles="luna=moon, pan=bread, mar=sea"';

const cellOf = (game, word) => {
  const tile = [...game.shadowRoot.querySelectorAll('[part~="tile"]')].find(
    (it) => it.querySelector('span').textContent === word,
  );
  return [Number(tile.dataset.row), Number(tile.dataset.column)];
};
const pickWords = (game, ...words) => pick(game, ...words.map((word) => cellOf(game, word)));
const inScreen = (game, name) => part(game, 'overlay').querySelector(`[part~="${name}"]`);

async function finishWithMistake(attributes = THREE) {
  const game = await started(attributes);
  await pickWords(game, 'pan', 'sea');
  await win(game);
  await press(game, 'start');
  await win(game);
  return game;
}

describe('a lesson', () => {
  it('has no result outside it, and one at once when it is set', async () => {
    const game = await mount();
    expect(game.result).to.equal(null);
    Object.assign(game, { tiles: 'a=b', lesson: true });
    expect([game.result.total, game.options.paths]).to.deep.equal([1, false]);
  });

  it('is a bad value without a pair', async () => {
    const game = await mount('lesson tiles="a, b"');
    expect([events().map(({ attribute }) => attribute), game.result]).to.deep.equal([
      ['lesson'],
      null,
    ]);
  });

  it('tells its own rule, and so does a game without paths', async () => {
    for (const [attributes, tagline, rule] of [
      [THREE, 'with its partner', 'comes back later'],
      ['paths="off"', 'any two tiles', 'anywhere on the board'],
    ]) {
      const game = await mount(attributes);
      expect(text(game, 'overlay')).to.contain(tagline);
      await press(game, 'help');
      expect(text(game, 'overlay')).to.contain(rule).and.not.contain('two turns');
    }
  });

  it('shows a missed pair between rounds, and ends with the result and complete', async () => {
    const game = await started(THREE);
    await pickWords(game, 'pan', 'sea');
    expect(cellsWith(game, 'selected')).to.deep.equal([]);
    await win(game);
    expect(text(game, 'overlay')).to.match(/2 of 3 learnt.*see these again\s*pan\s*bread/);
    await press(game, 'start');
    const told = [];
    for (const type of ['win', 'complete'])
      game.addEventListener(type, ({ detail }) => told.push(type, detail));
    await win(game);
    expect([told[0], told[2], told[3]]).to.deep.equal(['win', 'complete', game.result]);
    expect(game.result).to.deep.include({
      correct: 2,
      percent: 67,
      isComplete: true,
      missed: [{ entry: 1, faces: ['pan', 'bread'], mistakes: 1 }],
    });
    expect(text(game, 'overlay')).to.match(/67%.*2 of 3 right first time.*pan\s*bread.*1 mistake/);
  });

  it('gives each word its own language in the live region', async () => {
    const game = await started(`${THREE} tiles-lang="es, en"`);
    const named = () =>
      [...part(game, 'status').querySelectorAll('[lang]')].map(
        (it) => `${it.lang} ${it.textContent}`,
      );
    await pickWords(game, 'pan', 'bread');
    expect([text(game, 'status'), named()]).to.deep.equal([
      'Matched: pan = bread. 2 pairs left.',
      ['es pan', 'en bread'],
    ]);
    await press(game, 'hint');
    expect(named().map((it) => it.slice(0, 2))).to.have.members(['es', 'en']);
  });

  it('offers practice, which comes back to the same result', async () => {
    const game = await finishWithMistake();
    const { result } = game;
    await press(game, 'practise');
    await win(game);
    expect(game.result).to.deep.equal(result);
    expect(text(game, 'overlay')).to.contain('67%');
  });

  it('asks before its result is thrown away', async () => {
    const game = await finishWithMistake();
    await press(game, 'start');
    await press(game, 'close');
    expect(game.result.isComplete).to.equal(true);
    await press(game, 'start');
    await press(game, 'confirm');
    expect([game.status, game.result.done]).to.deep.equal(['playing', 0]);
  });

  it('shows its result again after a reload or from its bookmark, and does not autostart over it', async () => {
    const { result } = await finishWithMistake(`${THREE} storage-key="k"`);
    for (const attributes of ['storage-key="k"', `bookmark="${result.bookmark}"`]) {
      const game = await reload(`${THREE} ${attributes} autostart`);
      await set(game, { theme: 'dark' });
      await laidOut();
      expect(game.result).to.deep.equal(result);
      expect(text(game, 'overlay')).to.contain('67%');
    }
  });

  it('left halfway, offers to continue or to start over', async () => {
    const game = await started(THREE);
    await pickWords(game, 'pan', 'bread');
    await press(game, 'exit');
    expect([inScreen(game, 'start').textContent.trim(), game.result.done]).to.deep.equal([
      'Continue',
      1,
    ]);
    await press(game, 'start-over');
    await press(game, 'confirm');
    expect(game.result.done).to.equal(0);
  });

  it("refuses another list's bookmark, and starts afresh", async () => {
    const { result } = await finishWithMistake();
    const game = await reload(`lesson tiles="a=1, b=2, c=3" bookmark="${result.bookmark}"`);
    expect([story(), warnings.length, game.result.done]).to.deep.equal(['configerror', 1, 0]);
  });
});

describe('pick', () => {
  it('fires in any game when a tile becomes the selection', async () => {
    const game = await started(position('aabb'));
    const picked = [];
    stage.addEventListener('pick', ({ detail }) => picked.push(detail.tile));
    const [[a], [b, twin]] = [cellsOf(game, 1), cellsOf(game, 2)];
    await pick(game, a, a, a, b, twin);
    const [strawberry, banana] = ['strawberry', 'banana'].map((name, entry) => ({
      name,
      entry,
      side: 0,
    }));
    expect(picked).to.deep.equal([strawberry, strawberry, banana]);
  });
});

describe('speak', () => {
  /** A browser with these voices. Returns what it has said. */
  function voices(...tags) {
    const said = [];
    const getVoices = () => tags.map((lang) => ({ lang, localService: true }));
    const speak = ({ text, voice }) => said.push(`${text} ${voice.lang}`);
    stub(window, 'speechSynthesis', { getVoices, speak, cancel() {} });
    stub(window, 'SpeechSynthesisUtterance', function (text) {
      this.text = text;
    });
    return said;
  }

  for (const [attributes, expected] of [
    ['tiles-lang="es, en"', []],
    ['tiles-lang="es, en" speak="first"', ['luna es-ES']],
    ['tiles-lang="es-MX en" speak="both"', ['luna es_MX', 'moon en-US']],
    ['tiles-lang="es" speak="second"', ['moon es-ES']],
    ['tiles-lang="zh, und" speak="both"', []],
    ['speak="both"', []],
  ]) {
    it(`${attributes} says ${expected.join(' and ') || 'nothing'}`, async () => {
      const said = voices('en-US', 'es_MX', 'es-ES', 'zh-HK');
      await pickWords(await started(`${THREE} ${attributes}`), 'luna', 'moon');
      expect(said).to.deep.equal(expected);
    });
  }

  it("uses a face's own language, never says a picture, and has a switch", async () => {
    const said = voices('en-US', 'ja-JP');
    const tiles = JSON.stringify([
      [
        { text: '月', lang: 'ja' },
        { src: '/pictures/moon.svg', alt: 'moon' },
      ],
    ]);
    const game = await started(`lesson tiles='${tiles}' tiles-lang="en" speak="both"`);
    while (part(game, 'overlay')) await new Promise(requestAnimationFrame);
    const [[word], [picture]] = [cellsOf(game, 1), cellsOf(game, -1)];
    await pick(game, picture, picture, word, word);
    await press(game, 'speech');
    await pick(game, word);
    expect(said).to.deep.equal(['月 ja-JP']);
    expect(part(await mount(THREE), 'speech')).to.equal(undefined);
  });
});

describe('a pupil', () => {
  it('is told before the first hint that it counts as a mistake', async () => {
    const game = await started(THREE);
    await press(game, 'hint');
    expect(text(game, 'overlay')).to.contain('counts as a mistake');
    await press(game, 'close');
    expect(game.result.missed).to.deep.equal([]);
    await press(game, 'hint');
    await press(game, 'confirm');
    expect([game.result.missed.length, cellsWith(game, 'hinted').length]).to.deep.equal([1, 2]);
    await pick(game, ...cellsWith(game, 'hinted'));
    await press(game, 'hint');
    expect(game.result.missed.length).to.equal(2);
  });

  it('is told how practice went, also after a reload', async () => {
    const game = await finishWithMistake(`${THREE} storage-key="k"`);
    await press(game, 'practise');
    await win(game);
    for (const shown of [game, await reload(`${THREE} storage-key="k"`)]) {
      expect(text(shown, 'overlay')).to.contain('1 of 1 right this time').and.contain('67%');
      expect(text(shown, 'overlay')).not.to.contain('To review');
    }
  });

  it("can begin afresh where the last one's round is paused", async () => {
    await pickWords(await started(`${THREE} storage-key="k"`), 'pan', 'bread');
    const game = await reload(`${THREE} storage-key="k"`);
    await press(game, 'start-over');
    await press(game, 'confirm');
    expect([game.status, game.result.done]).to.deep.equal(['playing', 0]);
  });

  it('may take any tile of an article for its noun', async () => {
    const game = await started('lesson tiles="Hund=der, Tisch=der, Katze=die"');
    for (const pair of [
      ['Tisch', 'der'],
      ['der', 'Hund'],
      ['Katze', 'die'],
    ])
      await pickWords(game, ...pair);
    expect([game.status, game.result.percent]).to.deep.equal(['won', 100]);
  });
});

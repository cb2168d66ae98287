import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { planRound } from '../../src/plans/plan.ts';
import { Game } from '../../src/engine/index.ts';
import { newSession } from '../support/session.js';

const open = (tiles, more, store) =>
  newSession({ lesson: true, tiles, storageKey: 'k', ...more }, store);

/** The tiles on the board, each with its cell, its side and its text. */
function tilesOf({ session: { round } }) {
  return round.faces.flatMap((faces, row) =>
    faces.flatMap((face, column) => {
      if (!face) return [];
      const side = Number(face < 0);
      const entry = round.plan.kinds[Math.abs(face) - 1][round.copies[row][column]];
      return { cell: [row, column], side, text: entry.faces[side].name };
    }),
  );
}

const pickWords = (tab, ...words) =>
  tab.match(words.map((word) => tilesOf(tab).find(({ text }) => text === word).cell));

test('two tiles that the list pairs, or that look like such a pair, are never a mistake', () => {
  const spellings = [
    (word) => word,
    (word) => word,
    (word) => word.toUpperCase(),
    (word) => `${word}.`,
  ];
  const word = (stems) =>
    fc
      .tuple(fc.constantFrom(...stems), fc.constantFrom(...spellings))
      .map(([stem, spell]) => spell(stem));
  const list = fc.array(fc.tuple(word([...'abcdefgh']), word([...'hvwxyz'])), {
    minLength: 2,
    maxLength: 14,
  });
  const plain = (text) => text.toLowerCase().replace('.', '');
  let crossPicks = 0;
  const property = fc.property(
    list,
    fc.infiniteStream(fc.nat()),
    fc.boolean(),
    (tiles, choices, paths) => {
      const store = new Map();
      const settings = { paths, seed: 'fair' };
      const isPaired = (a, b) =>
        tiles.some((pair) =>
          [`${a},${b}`, `${b},${a}`].some(
            (text) => plain(`${text}`).replace('.', '') === pair.map(plain).join(),
          ),
        );
      let tab = open(tiles, settings, store);
      for (let picks = 0; !tab.player.course.result.isComplete; picks++) {
        assert.ok(picks < 2000, 'the lesson ends');
        if (choices.next().value % 5 === 0) tab = open(tiles, settings, store);
        if (!tab.session.isLive) tab.run(tab.session.isInRound ? 'resume' : 'start');
        const shown = tilesOf(tab);
        const right = shown.flatMap((a) =>
          shown.filter((b) => a.side !== b.side && isPaired(a.text, b.text)).map((b) => [a, b]),
        );
        if (right.length > shown.length) crossPicks++;
        tab.run('deselect');
        const events = tab.match(
          right[choices.next().value % right.length].map(({ cell }) => cell),
        );
        assert.ok(!events.some(({ reason }) => reason === 'different'));
      }
      assert.equal(tab.player.course.result.percent, 100);
    },
  );
  fc.assert(property, { seed: 22, numRuns: 150 });
  assert.ok(crossPicks > 100, `${crossPicks}`);
});

test('a stored round that an earlier release dealt unfairly restarts, and its marks stay', () => {
  const tiles = [
    ['grande', 'big'],
    ['gran', 'big'],
    ['gran', 'great'],
    ['sol', 'sun'],
  ];
  const store = new Map();
  const tab = open(tiles, {}, store);
  tab.run('start');
  const save = JSON.parse(store.get('lian-lian-kan:k'));
  const [run] = save.rounds;
  Object.assign(run.lesson, { entries: [0, 2], marks: '02000001' });
  run.record = new Game(
    planRound(tab.player.position.setup, { ...run, entries: [0, 2] }).rules,
  ).record;
  store.set('lian-lian-kan:k', JSON.stringify(save));
  const { session, player } = open(tiles, {}, store);
  const { done, missed } = player.course.result;
  assert.deepEqual([session.status, done, missed.length, store.size], ['ready', 1, 1, 1]);
});

const ARTICLES = ['der', 'die', 'das'];
const NOUNS = [...Array(20).keys()].map((at) => [`Wort ${at}`, ARTICLES[at % 3]]);

for (const nouns of [NOUNS, NOUNS.map((pair) => [...pair].reverse())]) {
  test(`twenty nouns with their articles make full rounds, from ${nouns[0]}`, () => {
    const tab = open(nouns, { seed: 1 });
    const sizes = [];
    while (!tab.summary().isOver) {
      tab.run('start');
      sizes.push(tab.player.plan.pairs);
      tab.win();
    }
    assert.deepEqual([sizes, tab.player.course.result.correct], [[5, 5, 5, 5], 20]);
  });
}

test('a wrong article is a mistake against the noun, whichever is picked first', () => {
  const tab = open(NOUNS.slice(0, 6));
  tab.run('start');
  pickWords(tab, 'Wort 0', 'die');
  pickWords(tab, 'der', 'Wort 4');
  assert.deepEqual(
    tab.player.course.result.missed.map(({ entry }) => entry),
    [0, 4],
  );
});

test('a list about case is learnt like any other', () => {
  const letters = open([...'ABCDEF'].map((letter) => [letter, letter.toLowerCase()]));
  letters.run('start');
  assert.equal(letters.player.plan.pairs, 6);
  assert.equal(pickWords(letters, 'A', 'b').at(-1).reason, 'different');
  const pronouns = open([
    ['Sie', 'you'],
    ['sie', 'she'],
    ['er', 'he'],
    ['es', 'it'],
  ]);
  while (!pronouns.summary().isOver) {
    pronouns.run('start');
    assert.equal(tilesOf(pronouns).filter(({ text }) => /^sie$/i.test(text)).length, 1);
    pronouns.win();
  }
});

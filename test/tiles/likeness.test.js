import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toEntries } from '../../src/tiles/face.ts';
import { fairness } from '../../src/tiles/likeness.ts';
import { entriesOfRound } from '../../src/tiles/rotation.ts';

/** Whether the pairs with these partners meet: in a lesson, and in a game. */
function meet(...partners) {
  const list = toEntries(partners.map((partner, at) => [`word${at}`, partner]));
  const inLesson = list.slice(1).every((pair) => fairness(list)(pair, [list[0]]));
  return [inLesson, entriesOfRound(list, 1, () => list.length).length === list.length];
}

for (const [one, other] of [
  ['fast, quick', 'quick'],
  ['sea / ocean', 'the sea'],
  ['to run; to flee', 'Run'],
  ['big or large', 'large'],
  ['bank (of a river)', 'bank'],
  ['fast (adj.)', 'fast (adv.)'],
  ['l’eau', 'eau'],
  ['der Hund, -e', 'ein Hund'],
  ['n. 苹果；苹果树', '苹果'],
  ['放弃、抛弃', '抛弃（某人）'],
  ['كبير، ضخم', 'ضخم'],
  ['상의하다, 논하다.', '논하다'],
  ['예쁘다.깨끗하다', '깨끗하다'],
  ['障壁・障害', '障害'],
  ['①たずねる ②頼む', '頼む'],
  ['1. ask 2. beg', 'to beg'],
]) {
  test(`“${one}” and “${other}” are never in one round`, () => {
    assert.deepEqual([...meet(one, other), ...meet(other, one)], [false, false, false, false]);
  });
}

for (const partners of [
  ['the sea', 'the season'],
  ['Hund, der', 'Tisch, der'],
  ['der Hund, -e', 'der Tisch, -e'],
  ['amigo/a', 'niño/a'],
  ['1/2', '1/4', '1,000', '1'],
  ['(2+3)×4', '(1+3)×4'],
  ['(m)', '(f)'],
  ['1. Mai', '2. Mai'],
  ['ジョン・レノン', 'ジョン・ケージ'],
  ['a', 'the'],
  ['Yes, I do.', 'Yes, please.'],
  ['n. 苹果', 'n. 梨'],
  ['speak (I)', 'speak (you)', 'speak (she)', 'speak (we)'],
]) {
  test(`${partners.join(' | ')} can be told apart, and share a round`, () => {
    assert.deepEqual(meet(...partners), [true, true]);
  });
}

test('a pair is kept from one whose partner the list gives it in another row', () => {
  const list = toEntries([
    ['rápido', 'fast'],
    ['veloz', 'quick'],
    ['rápido', 'quick, swift'],
  ]);
  assert.equal(fairness(list)(list[1], [list[0]]), false);
  assert.deepEqual(
    entriesOfRound(list, 1, () => 3),
    [list[0]],
  );
});

test('tiles that match their twins only have to look different', () => {
  assert.equal(entriesOfRound(toEntries(['sea', 'the sea', 'Sea']), 1, () => 3).length, 3);
});

// Seeded terms of teachers' and pupils' actions, against a plain table of who earned what.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as gradebook from '../../demo/maker/results/gradebook.js';
import { takeIn } from '../../demo/maker/results/take-in.js';
import { averageOf, mostMissed, tally } from '../../demo/maker/results/tally.js';
import { lineOf } from '../../demo/published/class/attempts.js';
import { addPupil, keyOf, pupilNamed, removePupil } from '../../demo/published/class/device.js';
import { settingsOf } from '../../demo/published/game.js';
import { keyFor } from '../../demo/published/id.js';
import { findRoute, readRoute, writeHash } from '../../demo/published/link.js';
import { listCode } from '../../demo/published/pairs.js';
import { mix, seededRandom } from '../../src/engine/random.ts';
import { newSession } from '../support/session.js';

const NAMES = ['Emma', 'Emma', 'Emma S', 'Sam I.', 'Sami', '李明', 'O’Brien', 'Zoë 7'];
const [TERMS, STEPS, PUPILS] = [10, 300, 30];

/** Makes a map the page's `localStorage`. */
function useDevice(items) {
  const methods = {
    getItem: (name) => items.get(name) ?? null,
    setItem: (name, text) => items.set(name, text),
    removeItem: (name) => items.delete(name),
  };
  globalThis.localStorage = new Proxy(methods, {
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  });
}

const nameOf = (pair) => pair.join(' = ');

function newTerm(seed, clock) {
  const below = seededRandom(`term ${seed}`);
  const anyOf = (list) => list[below(list.length)];
  // Each tablet has pupils of different names, and most have a namesake on another.
  const tablets = Array.from({ length: 6 }, () => new Map());
  const people = Array.from({ length: PUPILS }, (_, at) => ({
    items: tablets[at % 6],
    name: [...new Set(NAMES)][(Math.floor(at / 6) + (at % 6)) % 7],
    /** By lesson and pair: whether it is learnt, and whether it was missed. */
    marks: new Map(),
  }));
  const computers = [0, 1].map(() => ({
    book: gradebook.emptyGradebook(),
    editions: new Set(),
    attempts: new Set(),
  }));
  const [editions, chat] = [[], []];
  let count = 0;
  const newPair = () => [`word${++count}`, `partner${count}`];

  function publish(id, tiles) {
    const settings = { lesson: 'on', 'storage-key': keyFor({ id, kind: 'lesson' }) };
    const game = { id, kind: 'lesson', title: 'Homework', passMark: '', settings, tiles };
    const edition = { id, tiles, link: writeHash(game), key: id + tiles };
    const computer = anyOf(computers);
    computer.book = gradebook.joined(computer.book, gradebook.editionOf(game));
    computer.editions.add(edition.key);
    editions.push(edition);
  }
  const newId = () => String(++count).padStart(8, 'a');

  function playRound(tab, marks, tiles) {
    const entries = tab.player.plan.entries.map(({ index }) => index);
    const { faces } = tab.player.position.round;
    const cellOf = (face) => {
      const row = faces.findIndex((line) => line.includes(face));
      return [row, faces[row].indexOf(face)];
    };
    const slips = entries.length > 1 && below(3) === 0;
    if (slips) tab.match([cellOf(1), cellOf(-2)]);
    tab.win();
    entries.forEach((entry, at) => {
      const pair = nameOf(tiles[entry]);
      if (marks.get(pair)?.isDone) return;
      const isSlip = slips && at === 0;
      marks.set(pair, { isDone: !isSlip, isMissed: isSlip || !!marks.get(pair)?.isMissed });
    });
  }

  async function visit() {
    const [person, edition] = [anyOf(people), anyOf(editions.slice(-4))];
    const { id, tiles } = edition;
    useDevice(person.items);
    const game = await readRoute(findRoute(edition.link));
    const pupil = pupilNamed(person.name) ?? addPupil(person.name);
    const tag = settingsOf(game);
    const storageKey = keyOf(tag['storage-key'], pupil);
    const settings = { lesson: true, tiles: game.tiles, kinds: 4, lessonId: tag['lesson-id'] };
    const tab = newSession({ ...settings, storageKey }, person.items);
    if (!person.marks.has(id)) person.marks.set(id, new Map());
    const marks = person.marks.get(id);
    const where = (flag) => tiles.map(nameOf).filter((pair) => marks.get(pair)?.[flag]);
    const result = () => tab.player.course.result;
    const check = () =>
      assert.deepEqual(
        [result().done, result().missed.map(({ faces }) => nameOf(faces))],
        [where('isDone').length, where('isMissed')],
      );

    check();
    // Start on a finished lesson is Start over, for the pairs of this edition.
    if (result().isComplete) for (const pair of tiles) marks.delete(nameOf(pair));
    for (let rounds = 1 + below(5); rounds > 0; rounds--) {
      tab.run('start');
      playRound(tab, marks, tiles);
      check();
      if (!result().isComplete) continue;
      const line = lineOf(result(), { game: game.id, list: listCode(game.tiles) }, pupil, true);
      const missed = where('isMissed');
      const percent = Math.round((100 * (tiles.length - missed.length)) / tiles.length);
      if (below(6) > 0) chat.push({ person, edition, line, percent, missed });
      return;
    }
  }

  function checkTables({ book, editions: known, attempts }) {
    const expected = new Map();
    for (const { person, edition, percent, missed } of chat.filter((each) => attempts.has(each))) {
      if (!expected.has(edition.id)) expected.set(edition.id, new Map());
      const rows = expected.get(edition.id);
      const pairs = known.has(edition.key) && { pairs: { total: edition.tiles.length, missed } };
      rows.set(person, [...(rows.get(person) ?? []), { percent, ...pairs }]);
    }
    const { lessons, pupils } = tally(book);
    const everyone = new Set([...attempts].map(({ person }) => person));
    assert.equal(new Set(pupils.map(({ name }) => name)).size, everyone.size);
    assert.deepEqual([...lessons.keys()].sort(), [...expected.keys()].sort());
    for (const [id, rows] of expected) {
      const shown = [...lessons.get(id)].map(([{ names }, { attempts }]) => [names[0], attempts]);
      assert.deepEqual(
        shown,
        [...rows].map(([{ name }, attempts]) => [name, attempts]),
      );
      const [all, latest] = [
        [...lessons.get(id).values()],
        [...rows.values()].map((own) => own.at(-1)),
      ];
      assert.equal(
        averageOf(all),
        latest.reduce((sum, { percent }) => sum + percent, 0) / rows.size,
      );
      assert.deepEqual(
        mostMissed(all)
          .flatMap(([pair, times]) => Array(times).fill(pair))
          .sort(),
        latest.flatMap(({ pairs }) => pairs?.missed ?? []).sort(),
      );
    }
  }

  const others = {
    newLesson: () => publish(newId(), Array.from({ length: 4 + below(6) }, newPair)),
    duplicate: () => publish(newId(), editions.at(-1).tiles),
    correct() {
      const { id, tiles } = anyOf(editions.slice(-3));
      publish(id, mix([...tiles.slice(below(tiles.length - 1)), newPair(), newPair()], below));
    },
    paste() {
      const computer = anyOf(computers);
      const sent = chat.slice(anyOf([0, below(chat.length + 1)]));
      const lines = mix([...sent, ...sent.slice(-2)], below).map(
        ({ line }) => `[9:15] Mum: ${line}!`,
      );
      const { added, damaged } = takeIn(lines.join('\n'), computer.book, anyOf(editions).id);
      const fresh = sent.filter((attempt) => !computer.attempts.has(attempt));
      assert.deepEqual([Object.keys(added).length, damaged], [fresh.length, []]);
      computer.book = gradebook.joined(computer.book, { results: added });
      for (const attempt of fresh) computer.attempts.add(attempt);
      checkTables(computer);
    },
    carryBackup() {
      const [from, to] = mix([...computers], below);
      to.book = gradebook.joined(to.book, JSON.parse(JSON.stringify(from.book)));
      for (const name of ['editions', 'attempts']) to[name] = new Set([...to[name], ...from[name]]);
      checkTables(to);
    },
    removeName() {
      const person = anyOf(people);
      useDevice(person.items);
      if (pupilNamed(person.name)) removePupil(pupilNamed(person.name));
      person.marks.clear();
    },
  };

  others.newLesson();
  return {
    chat,
    step() {
      clock.tick(60_000);
      return below(8) > 0 ? visit() : anyOf([...Object.values(others), others.paste])();
    },
    end: others.paste,
  };
}

for (let seed = 1; seed <= TERMS; seed++) {
  test(`in term ${seed}, every pupil has their own marks, and the teacher sees just those`, async (t) => {
    t.mock.timers.enable({ apis: ['Date'], now: Date.UTC(2030, 8) });
    const term = newTerm(seed, t.mock.timers);
    for (let step = 0; step < STEPS; step++) await term.step();
    term.end();
    assert.ok(term.chat.length > PUPILS);
  });
}

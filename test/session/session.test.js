import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newSession, typesOf } from '../support/session.js';

const SMALL = { rows: 2, columns: 4, kinds: 2, seed: 'small' };
const given = (board, options) => ({ levels: [{ board, ...options }] });

function started(settings) {
  const tab = newSession(settings);
  tab.run('start');
  return tab;
}

test('a round is dealt, played and won, with its events in order', () => {
  const { session, run, win } = newSession({ rows: 1, columns: 2 });
  assert.deepEqual(typesOf(run('start').events), ['dealt', 'playing']);
  assert.deepEqual(typesOf(win()), ['selected', 'removed', 'won', 'ended']);
  assert.deepEqual([session.status, session.player.course.score], ['won', 100]);
});

test('no command but start acts on the start screen', () => {
  const { run } = newSession(SMALL);
  for (const type of 'pause resume give-up exit deselect tick hint shuffle undo bomb freeze'.split(
    ' ',
  )) {
    const { acted, events } = run(type);
    assert.deepEqual([acted, events], [false, []], type);
  }
});

test('a removal and its undo tell which tiles went and which slid', () => {
  const { run, match } = started(
    given(
      [
        [2, 2],
        [1, 1],
      ],
      { gravity: 'down', undos: 1 },
    ),
  );
  const cells = [
    [1, 0],
    [1, 1],
  ];
  const slides = [0, 1].map((column) => ({ from: [0, column], to: [1, column] }));
  const [, removed] = match(cells);
  assert.deepEqual([removed.cells, removed.faces, removed.slides], [cells, [1, 1], slides]);
  const [undone] = run('undo').events;
  const back = slides.map(({ from, to }) => ({ from: to, to: from }));
  assert.deepEqual([undone.cells, undone.slides, undone.points], [cells, back, -100]);
});

test('a refused pair tells why, and the second tile stays selected', () => {
  const { session, match, run } = started(
    given([
      [1, 2],
      [2, 1],
    ]),
  );
  assert.equal(
    match([
      [0, 0],
      [0, 1],
    ])[1].reason,
    'different',
  );
  assert.equal(run('pick', { cell: [1, 0] }).events[0].reason, 'blocked');
  assert.deepEqual(session.round.selected, [1, 0]);
});

test('only time in play is charged', () => {
  const { session, world, run } = started(SMALL);
  const steps = [['pause'], ['resume'], ['hold', { reason: 'pictures', isHeld: true }]];
  for (const step of [...steps, ['hold', { reason: 'pictures', isHeld: false }], ['tick']]) {
    world.seconds += 2;
    run(...step);
  }
  assert.equal(session.round.game.elapsed, 6);
});

test('a command that comes after the deadline only ends the round', () => {
  const { world, run } = started(SMALL);
  world.seconds = 31;
  const { acted, events } = run('hint');
  assert.deepEqual([acted, typesOf(events)], [false, ['time-up']]);
  assert.deepEqual(typesOf(run('time-up').events), ['lost', 'ended']);
});

test('with the player away, a round starts paused and cannot be resumed', () => {
  const { world, run } = newSession(SMALL);
  world.isAway = true;
  assert.deepEqual(typesOf(run('start').events), ['dealt', 'playing', 'paused']);
  assert.equal(run('resume').acted, false);
});

test('new rules end a round in play, and wait on a result screen', () => {
  const { session, configure, run, win } = started(SMALL);
  assert.deepEqual(typesOf(configure({ ...SMALL, hints: 1 }).events), ['ready']);
  run('start');
  win();
  assert.deepEqual(configure(SMALL).events, []);
  run('start');
  assert.deepEqual(
    [session.player.plan.rules.hints, session.player.plan.round, session.player.course.score],
    [3, 1, 0],
  );
});

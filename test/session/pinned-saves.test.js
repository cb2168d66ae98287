import assert from 'node:assert/strict';
import { test } from 'node:test';
import { planMatching } from '../../src/plans/plan.ts';
import { SETTING_OF_ATTRIBUTE } from '../../src/settings/read.ts';
import { parseSave } from '../../src/storage/save-text.ts';
import { Game } from '../../src/engine/index.ts';
import { saves } from '../fixtures/saves.js';
import { saves as savesOfVersion2 } from '../fixtures/saves-2.js';
import { saves as savesWithAdditions } from '../fixtures/saves-2-additions.js';
import { newSession } from '../support/session.js';
import { setupOf } from '../support/settings.js';

/** Every value that was stored is there, beside whatever has been filled in. */
function assertHolds(read, stored, path = 'save') {
  if (typeof stored !== 'object') return assert.equal(read, stored, path);
  if (Array.isArray(stored)) assert.equal(read.length, stored.length, path);
  for (const name in stored) assertHolds(read[name], stored[name], `${path}.${name}`);
}

for (const { name, attributes, stored, state, names = {} } of saves) {
  test(`the version 1 save of ${name} is read`, () => {
    const { save } = parseSave(stored);
    assertHolds(save, { ...JSON.parse(stored), version: 2 });
    const [saved] = save.rounds;
    const given = Object.entries(attributes).map(([key, text]) => [
      SETTING_OF_ATTRIBUTE.get(key),
      text,
    ]);
    const setup = setupOf(Object.fromEntries(given));
    assert.equal(setup.key, saved.options);

    const game = Game.from(saved.record);
    const { round, entries } = planMatching(setup, game.options, saved);
    const { elapsed, timeLeft, remaining, board } = game;
    const status = game.status === 'playing' ? 'paused' : game.status;
    const score = saved.banked + game.score;
    assert.deepEqual({ status, score, round, elapsed, timeLeft, remaining, board }, state);
    for (const [face, name] of Object.entries(names)) {
      assert.equal(entries[Math.abs(face) - 1].faces[face < 0 ? 1 : 0].name, name);
    }
  });
}

const opened = ({ settings, stored }) =>
  newSession(settings, new Map([['lian-lian-kan:k', stored]]));

for (const save of savesOfVersion2) {
  test(`the version 2 save of ${save.name} is read`, () => {
    const { session, player } = opened(save);
    assertHolds(JSON.parse(session.exportSave()), JSON.parse(save.stored));
    const { mode = null, plan, score, round } = session.view;
    const [board, result] = [round?.game.board ?? null, player.course.result ?? null];
    assert.deepEqual(
      { status: session.status, mode, round: plan.round, score, board, result },
      save.state,
    );
  });
}

for (const save of savesWithAdditions) {
  test(`the save of ${save.name} is read whole, and outranks an earlier one`, () => {
    assertHolds(JSON.parse(opened(save).session.exportSave()), JSON.parse(save.stored));
    for (const [stored, text] of [
      [save.stored, save.earlier],
      [save.earlier, save.stored],
    ]) {
      const { session, run, summary } = opened({ ...save, stored });
      assert.ok(run('import', { text }).acted);
      assert.deepEqual(
        [session.status, session.view.plan.round, session.view.score],
        save.standing,
      );
      for (const [name, value] of Object.entries(save.summary))
        assert.deepEqual(summary()[name], value);
    }
  });
}

test('a version 1 bookmark is read', () => {
  const { settings, state } = savesOfVersion2.find(({ state }) => state.result);
  const { player } = newSession({ ...settings, bookmark: state.result.bookmark });
  assert.deepEqual(player.course.result, state.result);
});

test('the rules of every mode still fit its stored round', () => {
  const save = savesOfVersion2.find(({ state }) => state.mode);
  const { rounds } = JSON.parse(save.stored);
  assert.equal(rounds.length, 6);
  for (const { family, record } of rounds) {
    const [mode, difficulty, gravity] = family.split('-');
    const { run, player } = opened(save);
    run('exit');
    run('choose', { choices: { mode, difficulty, gravity: !!gravity } });
    run('start');
    assert.equal(player.position.round.game.record, record, family);
  }
});

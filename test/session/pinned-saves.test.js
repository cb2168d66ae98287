import assert from 'node:assert/strict';
import { test } from 'node:test';
import { planMatching } from '../../src/session/plan.ts';
import { SETTING_OF_ATTRIBUTE } from '../../src/settings/read.ts';
import { parseSave } from '../../src/storage/save.ts';
import { Game } from '../../src/engine/index.ts';
import { saves } from '../fixtures/saves.js';
import { setupOf } from '../support/settings.js';

for (const { name, attributes, stored, state, names = {} } of saves) {
  test(`the version 1 save of ${name} is read`, () => {
    const save = parseSave(stored);
    assert.deepEqual(save, { ...JSON.parse(stored), version: 2, modes: {} });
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

import { expect } from '@open-wc/testing';
import * as engine from '../../src/engine/index.ts';
import { released } from '../fixtures/public-names.js';
import { stub } from './fakes.js';
import {
  call,
  cellsOf,
  events,
  loaded,
  mount,
  parts,
  pick,
  position,
  press,
  reload,
  set,
  SMALL,
  solution,
  win,
} from './helpers.js';

const lacking = (names, has) => names.filter((name) => !has(name));

describe('every released name', () => {
  it('is on the element, its class and the engine', async () => {
    const game = await mount();
    const Class = game.constructor;
    const round = new engine.Game();
    expect([
      ...lacking(
        released.attributes,
        (name) => Class.observedAttributes.includes(name) || name === 'lang',
      ),
      ...lacking(released.properties, (name) => name in game),
      ...lacking(released.methods, (name) => typeof game[name] === 'function'),
      ...lacking(released.statics, (name) => typeof Class[name] === 'function'),
      ...lacking(released.cssProperties, (name) =>
        Class.elementStyles.join().includes(`var(${name}`),
      ),
      ...lacking(released.engine, (name) => name in engine),
      ...lacking(released.game, (name) => name in round),
    ]).to.deep.equal([]);
  });

  it('that is a value of an attribute is taken', async () => {
    const game = await mount('tiles="a=b"');
    for (const [name, values] of Object.entries(released.values)) {
      // Without its pack, mahjong is no tile set yet.
      for (const value of values.filter((each) => each !== 'mahjong')) {
        game.setAttribute(name, value);
        await call(game, 'pause');
      }
      game.removeAttribute(name);
    }
    expect(events().filter(({ type }) => type === 'configerror')).to.deep.equal([]);
  });

  it('that is a part, a slot or an event is met in play', async () => {
    const met = new Set();
    const note = ({ shadowRoot }) => {
      for (const each of shadowRoot.querySelectorAll('[part]'))
        for (const name of each.part) met.add(`part ${name}`);
      for (const { name } of shadowRoot.querySelectorAll('slot')) met.add(`slot ${name}`);
      for (const { type } of events()) met.add(`event ${type}`);
    };
    const tour = async (attributes, ...steps) => {
      const game = await reload(attributes);
      note(game);
      for (const step of steps) {
        await (typeof step === 'string' ? press(game, step) : step(game));
        note(game);
      }
    };
    stub(document, 'fullscreenEnabled', true);
    const inMode = (mode) => (game) =>
      press(
        game,
        'mode',
        parts(game, 'mode').findIndex(({ dataset }) => dataset.mode === mode),
      );
    await tour(
      `${SMALL} undos="1" bombs="1" freezes="1" share theme="pink"`,
      (game) => set(game, { rivals: [{ name: 'Rival', pairsLeft: 1 }] }),
      'help',
      'close',
      'start',
      'hint',
      (game) => pick(game, solution(game)[0][0]),
      'pause',
      'resume',
      win,
      'start',
      'start',
    );
    await tour(position('ab/ba'), 'start', (game) => pick(game, [0, 0], [0, 1]), 'give-up');
    await tour('layout="##*#/#x##/.###"', 'start');
    await tour(
      'levels',
      (game) => call(game, 'start'),
      win,
      (game) => call(game, 'exit'),
    );
    await tour('modes', inMode('quick'));
    await tour('seed="daily" rows="1" columns="2" share', 'start', win);
    await tour(
      'lesson tiles="a=b, c=d" tiles-lang="en" speak="first"',
      'start',
      (game) => pick(game, cellsOf(game, 1)[0], cellsOf(game, -2)[0]),
      win,
      'exit',
      'start',
      loaded,
      win,
    );
    const wanted = [
      ...released.parts.map((name) => `part ${name}`),
      ...released.slots.map((name) => `slot ${name}`),
      ...released.events.map((name) => `event ${name}`),
    ];
    expect(lacking(wanted, (name) => met.has(name))).to.deep.equal([]);
  });
});

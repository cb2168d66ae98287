import { expect } from '@open-wc/testing';
import { setDate, stub } from './fakes.js';
import { call, inStatus, laidOut, matchOne, mount, part, press } from './helpers.js';
import { reload, set, SMALL, started, stateOf, story, text, wait, win } from './helpers.js';

const KEPT = `${SMALL} storage-key="k"`;
const NAME = 'lian-lian-kan:k';
const COPY = 'lian-lian-kan-kept-1:k';

const stored = () => JSON.parse(localStorage.getItem(NAME));

function fillStorage() {
  stub(Storage.prototype, 'setItem', () => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

describe('storage-key', () => {
  it('is needed for anything to be stored', async () => {
    await press(await inStatus('won'), 'sound');
    expect(localStorage.length).to.equal(0);
  });

  it('brings the game back, paused, with score, round, clock and power-ups', async () => {
    const attributes = 'rows="2" columns="4" undos="1" storage-key="k"';
    const first = await inStatus('won', attributes);
    await call(first, 'start');
    await matchOne(first);
    first.shuffle();
    await wait(first, 4.5);
    const before = stateOf(first);
    const game = await reload(`${attributes} autostart`);
    await laidOut();
    await wait(game, 60);
    expect([story(), stateOf(game)]).to.deep.equal(['paused', before]);
    expect(text(game, 'status')).to.equal('Your game was kept for you.');
    await press(game, 'resume');
    expect(await call(game, 'undo')).to.equal(true);
    await win(game);
    expect(game.score).to.equal(800);
  });

  it('loses at most a second when the tab crashes', async () => {
    await wait(await inStatus('playing', KEPT), 7.9);
    const game = await mount(KEPT);
    expect([game.score, Math.floor(game.elapsed)]).to.deep.equal([100, 7]);
  });

  it('brings back a won screen without firing win, and the run goes on', async () => {
    await inStatus('won', KEPT);
    const game = await reload(KEPT);
    expect(story()).to.equal('won');
    await press(game, 'start');
    expect([game.round, game.score]).to.deep.equal([2, 400]);
  });

  for (const method of ['giveUp', 'exit']) {
    it(`keeps no round after ${method}()`, async () => {
      await call(await inStatus('playing', KEPT), method);
      expect([(await reload(KEPT)).status, stored().rounds]).to.deep.equal(['ready', []]);
    });
  }

  it("keeps the best results and the player's settings, also through exit()", async () => {
    const first = await mount(KEPT);
    for (const name of ['sound', 'untimed']) await press(first, name);
    for (const seconds of [9, 20]) {
      await call(first, 'start');
      await wait(first, seconds);
      await win(first);
    }
    await call(first, 'exit');
    expect(first.timeLeft).to.equal(null);
    const game = await reload(KEPT);
    expect(text(game, 'overlay')).to.contain('Best: 800 · 0:09');
    expect([part(game, 'sound').getAttribute('aria-pressed'), game.timeLeft]).to.deep.equal([
      'true',
      null,
    ]);
  });

  it('restarts the round, and keeps the rest, when the owner changes the options', async () => {
    await call(await inStatus('won', KEPT), 'start');
    const game = await reload(`${KEPT} hints="5"`);
    expect([game.status, game.round, game.score]).to.deep.equal(['ready', 2, 400]);
    expect(text(game, 'status')).to.contain('The game was updated');
    expect(text(game, 'overlay')).to.contain('Best: 400');
  });

  it('keeps the round when only the presentation or the spelling changes', async () => {
    await inStatus('playing', KEPT);
    const game = await reload(`${KEPT} tile-set="pets" share hints="３" time-limit="0:30"`);
    expect([game.status, game.score]).to.deep.equal(['paused', 100]);
  });

  it('finds the round when a framework sets the options late, in any order', async () => {
    await inStatus('playing', KEPT);
    const options = { rows: 2, columns: 4, kinds: 2, seed: 'small' };
    for (const steps of [
      [options, { storageKey: 'k' }],
      [{ storageKey: 'k' }, options],
    ]) {
      const game = await reload();
      for (const step of steps) await set(game, step);
      expect([game.status, game.score]).to.deep.equal(['paused', 100]);
    }
  });

  it('keeps the games of two keys apart when one element changes between them', async () => {
    const game = await inStatus('won', KEPT);
    await call(game, 'start');
    await set(game, { storageKey: 'other', rows: 4 });
    expect(text(game, 'overlay')).not.to.contain('Best');
    await call(game, 'start');
    await set(game, { storageKey: 'k', rows: 2 });
    expect([game.status, game.round, game.score]).to.deep.equal(['paused', 2, 400]);
  });

  it('lets two elements with other options share a key', async () => {
    const other = 'rows="1" columns="6" storage-key="k"';
    const [a, b] = [await started(KEPT), await started(other)];
    await win(a);
    await matchOne(b);
    await press(a, 'sound');
    await wait(b, 2);
    expect([(await reload(KEPT)).score, (await mount(other)).score]).to.deep.equal([400, 100]);
    expect([stored().best.score, stored().choices]).to.deep.equal([400, { sound: true }]);
  });

  it('an idle element does not erase the round of another with the same options', async () => {
    const idle = await mount(KEPT);
    await inStatus('playing', KEPT);
    await press(idle, 'sound');
    await set(idle, { hints: 1 });
    expect((await reload(KEPT)).score).to.equal(100);
  });

  it('plays on when storage is full, says so once, and the last save stays', async () => {
    const game = await inStatus('playing', KEPT);
    fillStorage();
    await matchOne(game);
    expect(text(game, 'status')).to.contain('cannot save');
    await matchOne(game);
    expect(text(game, 'status')).to.contain('Matched');
    await win(game);
    expect((await reload(KEPT)).score).to.equal(100);
  });

  it('plays when storage throws at any touch', async () => {
    const refuse = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    stub(window, 'localStorage', new Proxy({}, { get: refuse }));
    await win(await started(KEPT));
  });
});

describe('a save that cannot be opened', () => {
  const withRound = (change) => (save) =>
    JSON.stringify({ ...save, rounds: [{ ...save.rounds[0], ...change(save.rounds[0]) }] });
  const DAMAGE = {
    'cut short': (save) => JSON.stringify(save).slice(0, -9),
    empty: () => '',
    'not an object': () => 'null',
    newer: (save) => JSON.stringify({ ...save, version: 3 }),
    oversized: (save) => JSON.stringify(save).padEnd(2_000_001),
    'with a bad choice': (save) => JSON.stringify({ ...save, choices: { tileSet: 7 } }),
    'with a bad score': withRound(() => ({ banked: -1 })),
    'with a bad record': withRound(({ record }) => ({ record: record.slice(0, -1) })),
    'with the record of another round': withRound(() => ({ round: 7 })),
  };

  for (const [what, damage] of Object.entries(DAMAGE)) {
    it(`${what}: is left intact under another key, the player is told, and a new game works`, async () => {
      (await inStatus('playing', KEPT)).remove();
      const bad = damage(stored());
      localStorage.setItem(NAME, bad);
      const game = await reload(KEPT);
      expect([game.status, localStorage.getItem(COPY) === bad]).to.deep.equal(['ready', true]);
      expect(text(game, 'status')).to.contain('set aside');
      await call(game, 'start');
      await matchOne(game);
      expect([(await reload(KEPT)).score, localStorage.length]).to.deep.equal([100, 2]);
    });
  }

  it('does not replace an earlier copy', async () => {
    for (const bad of ['one', 'two']) {
      localStorage.setItem(NAME, bad);
      await reload(KEPT);
    }
    const copies = [COPY, 'lian-lian-kan-kept-2:k'].map((name) => localStorage.getItem(name));
    expect(copies).to.deep.equal(['one', 'two']);
  });

  it('is not overwritten when there is no room for a copy', async () => {
    localStorage.setItem(NAME, '{"version":3}');
    const { setItem } = Storage.prototype;
    stub(Storage.prototype, 'setItem', function (name, value) {
      if (name !== NAME) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, name, value);
    });
    await win(await started(KEPT));
    expect(stored()).to.deep.equal({ version: 3 });
  });
});

describe('the daily puzzle', () => {
  const DAILY = 'rows="2" columns="4" seed="Daily" storage-key="k"';

  it("takes the visitor's date at Start", async () => {
    setDate('2026-12-31T23:59');
    const game = await mount(DAILY);
    setDate('2027-01-01T00:01');
    await call(game, 'start');
    expect([game.seed, game.options.seed]).to.deep.equal(['daily', '2027-01-01']);
    expect(game.board).to.deep.equal(
      (await started('rows="2" columns="4" seed="2027-01-01"')).board,
    );
  });

  for (const [status, today, expected] of [
    ['playing', '2026-12-26', ['paused', '2026-12-25']],
    ['won', '2026-12-25', ['won', '2026-12-25']],
    ['won', '2026-12-26', ['ready', '2026-12-26']],
  ]) {
    it(`left ${status} on 2026-12-25, is ${expected[0]} on ${today}`, async () => {
      setDate('2026-12-25T12:00');
      await inStatus(status, DAILY);
      setDate(`${today}T13:00`);
      const game = await reload(DAILY);
      expect([game.status, game.options.seed]).to.deep.equal(expected);
    });
  }

  it("Play again after yesterday's puzzle deals today's", async () => {
    setDate('2026-12-25T23:59');
    const game = await inStatus('won', DAILY);
    setDate('2026-12-26T00:01');
    await call(game, 'start');
    expect([game.options.seed, game.round, game.score]).to.deep.equal(['2026-12-26', 1, 0]);
  });
});

import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { fakeAudio, setDate } from './fakes.js';
import { call, drawn, events, inStatus, matchOne, mount, mouseClick, part } from './helpers.js';
import { press, reload, set, SMALL, started, story, text, wait, win } from './helpers.js';

/** Has the game wait at each event of this type, for the latest of the promises returned. */
function waitAt(game, type) {
  const asked = [];
  game.addEventListener(type, ({ detail }) =>
    detail.waitUntil(new Promise((keep, breakIt) => asked.push({ keep, breakIt }))),
  );
  const settle = async (how, at = -1) => {
    asked.at(at)[how]();
    for (let turn = 0; turn < 5; turn++) await drawn(game);
  };
  return { asked, settle };
}

function listen(game, type) {
  const heard = [];
  game.addEventListener(type, ({ detail }) => heard.push(...Object.values(detail)));
  return () => heard.splice(0);
}

describe('waiting before a round', () => {
  it('shows that it is busy, ignores Start, and deals once under the settings of that moment', async () => {
    const game = await mount(SMALL);
    const { asked, settle } = waitAt(game, 'beforestart');
    const start = part(game, 'start');
    start.click();
    start.click();
    await drawn(game);
    expect(asked.length).to.equal(1);
    expect(text(game, 'card')).to.match(/^One moment… ?Exit$/);
    game.seed = 'from the server';
    await settle('keep');
    expect([story(), game.options.seed]).to.deep.equal(['beforestart playing', 'from the server']);
  });

  it('deals the level that was picked, though the seed has changed meanwhile', async () => {
    const game = await inStatus('won', 'levels storage-key="k"');
    await press(game, 'exit');
    const { settle } = waitAt(game, 'beforestart');
    await press(game, 'level');
    await press(game, 'confirm');
    game.seed = 'new';
    await settle('keep');
    expect([game.status, game.round]).to.deep.equal(['playing', 1]);
  });

  it('says so when the promise is broken, and Start works again', async () => {
    const game = await mount(SMALL);
    const { settle } = waitAt(game, 'beforestart');
    await press(game, 'start');
    await settle('breakIt');
    expect([game.status, text(game, 'status')]).to.deep.equal([
      'ready',
      'The game could not start. Please try again.',
    ]);
    await press(game, 'start');
    await settle('keep');
    expect(game.status).to.equal('playing');
  });

  it('holds the clock of a round that is being restarted', async () => {
    const game = await started();
    const { settle } = waitAt(game, 'beforestart');
    await press(game, 'start');
    await wait(game, 100);
    await settle('breakIt');
    expect([game.status, game.elapsed]).to.deep.equal(['playing', 0]);
  });

  it('is left by Exit, and a late answer then deals nothing', async () => {
    const game = await mount(SMALL);
    const { settle } = waitAt(game, 'beforestart');
    await press(game, 'start');
    await press(game, 'exit');
    await settle('keep');
    expect(text(game, 'card')).to.contain('Lian Lian Kan');
    await press(game, 'start');
    await press(game, 'exit');
    await press(game, 'start');
    await settle('keep', 1);
    expect(game.status).to.equal('ready');
  });

  it('is cancelled without the loss of a run, and a new wait clears the line of a failed one', async () => {
    const game = await inStatus('won');
    const { settle } = waitAt(game, 'beforestart');
    await press(game, 'start');
    await settle('breakIt');
    await press(game, 'start');
    expect(text(game, 'status')).to.equal('');
    await press(game, 'close');
    await settle('keep');
    expect([game.status, game.score, text(game, 'title')]).to.deep.equal([
      'won',
      400,
      'Well done!',
    ]);
  });

  it('deals once if the page calls start() itself', async () => {
    const game = await mount(SMALL);
    const { settle } = waitAt(game, 'beforestart');
    await press(game, 'start');
    await call(game, 'start');
    await matchOne(game);
    await settle('keep');
    expect(game.score).to.equal(100);
  });
});

describe('waiting at time-up', () => {
  async function outOfTime(attributes = SMALL) {
    const game = await inStatus('playing', attributes);
    const waits = waitAt(game, 'beforelose');
    events();
    await wait(game, 31);
    return { game, ...waits };
  }

  it('covers the tiles, and plays on with the seconds that were granted', async () => {
    const { game, settle } = await outOfTime();
    expect([story(), game.timeLeft, game.hint()]).to.deep.equal(['', 0, false]);
    expect(text(game, 'card')).to.contain('Time is up');
    expect(part(game, 'controls').querySelector('[part~=start]').ariaDisabled).to.equal('true');
    expect(game.grant({ seconds: 30 })).to.equal(true);
    await wait(game, 100);
    expect([game.timeLeft, game.hint()]).to.deep.equal([30, false]);
    await settle('keep');
    expect(text(game, 'status')).to.equal('Time +0:30');
    await win(game);
    expect(story()).to.equal('pick score pick score pick score won win');
  });

  for (const how of ['keep', 'breakIt']) {
    it(`loses with none, when the promise settles by ${how}`, async () => {
      const { game, settle } = await outOfTime();
      game.pause();
      await settle(how);
      expect(events().at(-1)).to.include({
        type: 'lose',
        reason: 'time',
        elapsed: 30,
      });
      expect(game.grant({ seconds: 30 })).to.equal(false);
    });
  }

  it('takes a grant that a listener makes at once', async () => {
    const game = await started();
    game.addEventListener('beforelose', () => game.grant({ seconds: 5 }), { once: true });
    await wait(game, 32);
    expect([game.status, Math.round(game.timeLeft)]).to.deep.equal(['playing', 3]);
  });

  it('takes no last tap at the board for Exit', async () => {
    const { game } = await outOfTime();
    const [hold] = part(game, 'exit').parentElement.getAnimations();
    hold.pause();
    await mouseClick(part(game, 'exit'));
    expect(game.status).to.equal('playing');
    hold.finish();
    await mouseClick(part(game, 'exit'));
    expect(game.status).to.equal('ready');
  });

  it('is left by Exit, as a loss', async () => {
    const { game, settle } = await outOfTime();
    await press(game, 'exit');
    expect(story()).to.equal('lost lose ready');
    await call(game, 'start');
    await settle('keep');
    expect(game.status).to.equal('playing');
  });

  it('gives no time by a reload, and the day is still lost', async () => {
    setDate('2026-12-25T12:00');
    const daily = 'rows="2" columns="4" seed="daily" storage-key="k"';
    await outOfTime(daily);
    const game = await reload(daily);
    expect([game.status, game.timeLeft]).to.deep.equal(['paused', 0]);
    await press(game, 'resume');
    expect([game.status, text(game, 'card').includes('Not solved')]).to.deep.equal(['lost', true]);
  });
});

describe('a grant', () => {
  it('shows, is saved, and sets no best time and offers no challenge', async () => {
    const kept = `${SMALL} share storage-key="k"`;
    const first = await mount(kept);
    expect(first.grant({ hints: 1 })).to.equal(false);
    await call(first, 'start');
    first.grant({ bombs: 2, seconds: 90 });
    await drawn(first);
    expect(text(first, 'status')).to.equal('Time +1:30 · Bomb +2');
    const game = await reload(kept);
    expect([game.timeLeft, part(game, 'bomb').dataset.badge]).to.deep.equal([120, '2']);
    await press(game, 'resume');
    await win(game);
    const { best } = JSON.parse(game.exportSave());
    expect([best.won, best.seconds, part(game, 'share')]).to.deep.equal([1, undefined, undefined]);
    history.replaceState(null, '', `#llk=${game.record}`);
    expect(text(await reload(`${SMALL} share`), 'status')).to.contain('does not fit');
  });
});

describe('clockchange', () => {
  it('tells of every stop and start, once', async () => {
    const game = await mount(SMALL);
    const heard = listen(game, 'clockchange');
    const after = async (...names) => {
      for (const name of names) await press(game, name);
      await drawn(game);
      return heard();
    };
    expect(await after('start', 'hint', 'start')).to.deep.equal([true]);
    expect(await after('open-menu', 'help')).to.deep.equal([false]);
    expect(await after('close')).to.deep.equal([true]);
    expect(await after('open-menu', 'open-menu')).to.deep.equal([false, true]);
    game.pause();
    expect(heard()).to.deep.equal([false]);
    await drawn(game);
    expect(await after('resume', 'open-menu', 'exit')).to.deep.equal([true, false]);
    await call(game, 'start');
    await wait(game, 31);
    expect(heard()).to.deep.equal([true, false]);
  });
});

describe('muted', () => {
  it("silences the game at once, and leaves the player's switch as it is", async () => {
    const contexts = fakeAudio();
    const game = await mount(`${SMALL} sound`);
    const heard = listen(game, 'soundchange');
    await mouseClick(part(game, 'start'));
    await set(game, { muted: true });
    await matchOne(game);
    expect([contexts.map(({ state }) => state), game.isSoundOn]).to.deep.equal([['closed'], true]);
    await press(game, 'sound');
    await set(game, { muted: false });
    await matchOne(game);
    expect([contexts.length, game.isSoundOn, heard()]).to.deep.equal([1, false, [false]]);
    await press(game, 'sound');
    expect([contexts.length, heard()]).to.deep.equal([2, [true]]);
  });
});

it('a form in the win slot with autofocus takes the Enter that would go on', async () => {
  const game = await mount(SMALL, '<form slot="win"><input name="mail" autofocus required></form>');
  await mouseClick(part(game, 'start'));
  await win(game);
  await sendKeys({ press: 'Enter' });
  expect([game.status, document.activeElement.name]).to.deep.equal(['won', 'mail']);
});

// An LMS for tests: the scorm-again runtime, with the habits that were seen in Moodle 4.5.
import assert from 'node:assert/strict';
import { player } from '../support/player.js';
import { page } from '../support/site.js';

export const STATUS = 'cmi.core.lesson_status';
export const SCORE = 'cmi.core.score.raw';
export const BAR_HEIGHT = 60;

/** The course's frame is 680 px high, and starts 260 px down, under a fixed bar. */
const LAYOUT = `<style>body { margin: 0 }</style>
  <nav style="position: fixed; top: 0; width: 100%; height: ${BAR_HEIGHT}px; background: gray"></nav>
  <iframe style="display: block; margin: 260px 0; border: 0" width="100%" height="680"></iframe>`;

/** Runs in the page. `server.stored` is all that a later visit and the gradebook get. */
function startLms({ record, given, address }) {
  function runtimeWith(values) {
    const api = new window.Scorm12API({ logLevel: 5 });
    api.loadFromFlattenedJSON({ ...values, ...given });
    return api;
  }
  let runtime = runtimeWith(record);
  const server = { stored: { ...record }, errors: [], commits: 0, delay: 0 };
  const held = { ...record };
  const sent = { ...record };

  function send() {
    // A value counts as sent before the request is made, and is not sent again unless it changes.
    const changed = Object.entries(held).filter(([name, value]) => sent[name] !== value);
    Object.assign(sent, held);
    server.commits++;
    // The request is synchronous.
    for (const end = performance.now() + server.delay; performance.now() < end;);
    if (server.isCutOff) return 'true';
    if (server.losesScore && 'cmi.core.score.raw' in held) {
      server.losesScore = false;
      return 'true';
    }
    if (server.isDown) return 'false';
    Object.assign(server.stored, Object.fromEntries(changed));
    return 'true';
  }

  function call(name, ...values) {
    const answer = runtime[name](...values);
    if (runtime.LMSGetLastError() !== '0') server.errors.push(`${name}(${values})`);
    return answer;
  }

  window.server = server;
  window.API = {
    // A frame that is reloaded alone gets what was sent, unless an interaction was among it.
    LMSInitialize(empty) {
      if (!server.isFinished) return call('LMSInitialize', empty);
      if ('cmi.interactions.0.id' in sent) throw new TypeError('cmi.interactions_0 is undefined');
      runtime = runtimeWith(sent);
      server.isFinished = false;
      return call('LMSInitialize', empty);
    },
    LMSGetValue: (name) => call('LMSGetValue', name),
    // It stores what it is sent in every mode.
    LMSSetValue(name, value) {
      held[name] = value;
      return call('LMSSetValue', name, value);
    },
    LMSCommit: (empty) => call('LMSCommit', empty) && send(),
    LMSFinish(empty) {
      held['cmi.core.lesson_status'] ??= 'completed';
      server.isFinished = true;
      return call('LMSFinish', empty) && send();
    },
  };
  // Many an LMS puts a frame of its own between itself and the course.
  const style = 'position: absolute; inset: 0; width: 100%; height: 100%; border: 0';
  document.querySelector('iframe').srcdoc = `<iframe src="${address}" style="${style}"></iframe>`;
}

let courses = 0;

/**
 * Opens a package. `record` is what the LMS holds from earlier visits. A finished attempt opens for
 * review, unless `mode` says otherwise.
 */
export async function launch(tools, files, record = {}, { mode, ...more } = {}) {
  mode ??= /passed|failed|completed/.test(record[STATUS]) ? 'review' : 'normal';
  const given = {
    'cmi.core.lesson_mode': mode,
    'cmi.core.credit': mode === 'normal' ? 'credit' : 'no-credit',
    ...more,
  };
  const folder = `/course-${++courses}`;
  const [address] = ['index.html', 'scorm.js'].map((name) =>
    tools.site.add(new TextDecoder().decode(files[name]), { path: `${folder}/${name}` }),
  );
  const head = '<script src="/node_modules/scorm-again/dist/scorm12.js"></script>';
  const tab = await tools.newTab({ viewport: { width: 900, height: 700 } });
  await tab.goto(tools.site.add(page(LAYOUT, { head })));
  await tab.evaluate(startLms, { record, given, address });
  const frame = tab.frameLocator('iframe').frameLocator('iframe');
  await player(frame).part('start').waitFor();
  await tab.waitForLoadState('networkidle');
  const server = () => tab.evaluate(() => window.server);
  const setServer = (state) => tab.evaluate((state) => Object.assign(window.server, state), state);
  return {
    tab,
    frame,
    game: player(frame),
    server,
    setServer,
    /** The network fails, though the browser believes that it is online. */
    async setCutOff(isCutOff) {
      await setServer({ isCutOff });
      await (isCutOff ? tab.route('**', (route) => route.abort()) : tab.unroute('**'));
    },
    /** Waits until the server has such a value, and gives all that it has. */
    async storedWith(name, pattern) {
      await tab.waitForFunction(
        ([name, pattern]) => pattern.test(window.server.stored[name] ?? ''),
        [name, pattern],
      );
      return (await server()).stored;
    },
    /** Leaves the course, and gives what the server has then. */
    async leave() {
      await tab.evaluate(() => (document.querySelector('iframe').srcdoc = 'Closed'));
      await tab.frameLocator('iframe').getByText('Closed').waitFor();
      const { stored, errors, isFinished = false } = await server();
      assert.deepEqual([errors, tab.problems], [[], []]);
      if (mode === 'normal') assert.ok(isFinished);
      return stored;
    },
  };
}

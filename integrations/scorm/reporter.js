// Reports the page's game to a SCORM 1.2 LMS. Without one, it does nothing.
// It is a classic script, since a package may be opened from a disk.

/**
 * @typedef {object} Lms
 * @property {(empty: '') => unknown} LMSInitialize
 * @property {(empty: '') => unknown} LMSCommit
 * @property {(empty: '') => unknown} LMSFinish
 * @property {(name: string) => unknown} LMSGetValue
 * @property {(name: string, value: string) => unknown} LMSSetValue
 *
 * @typedef {string | { text?: string, alt?: string }} Face
 * @typedef {{ entry: number, faces: string[], mistakes: number }} MissedPair
 * @typedef {{ total: number, done: number, missed: MissedPair[], isComplete: boolean, bookmark: string }} Result
 * @typedef {HTMLElement & { result?: Result | null, status: string, tiles?: Face[][] }} Game
 */

(function () {
  const MAX_RESPONSE_LENGTH = 255;
  const RETRY_MILLISECONDS = 5000;
  const REPEAT_MILLISECONDS = 3000;
  /** What one digit holds. */
  const MAX_EARLIER_MISTAKES = 9;
  /** Room for a bar that an LMS fixes to the top of its window. */
  const BAR_HEIGHT = 70;
  /** The events after which a lesson may stand somewhere new. */
  const STEPS = ['statechange', 'score', 'mismatch', 'powerup', 'win', 'complete'];

  /**
   * The LMS puts its API on a window above this one, or above the one that opened it.
   * @param {Window | null} frame
   * @returns {{ lms: Lms, host: Window } | undefined}
   */
  function findLms(frame) {
    if (!frame) return undefined;
    try {
      const { API } = /** @type {{ API?: Lms }} */ (frame);
      if (API && 'LMSInitialize' in API) return { lms: API, host: frame };
    } catch {
      // A window of another origin cannot be read, but the one above it may be.
    }
    return frame.parent === frame ? undefined : findLms(frame.parent);
  }

  /**
   * Puts a note above the game, and keeps both low enough to be seen whole: an LMS's frame can be
   * higher than its window.
   * @param {Game} game
   * @param {Window} host
   * @param {string} lang
   * @returns {(text: string, isWarning?: boolean) => void}
   */
  function addNote(game, host, lang) {
    const note = Object.assign(document.createElement('div'), { dir: 'auto', lang });
    note.setAttribute('role', 'alert');
    note.style.cssText = 'color:#fff;font:14px/1.3 system-ui,sans-serif;text-align:center';
    game.before(note);
    function fit() {
      const isFramed = host !== window && host.top === window.top;
      const room = Math.min(innerHeight, isFramed ? host.innerHeight - BAR_HEIGHT : Infinity);
      game.style.maxHeight = `${room - note.offsetHeight}px`;
    }
    new ResizeObserver(fit).observe(note);
    for (const frame of [window, host]) frame.addEventListener('resize', fit);
    return (text, isWarning) => {
      if (text === note.textContent) return;
      note.textContent = text;
      note.style.padding = text && '6px 8px';
      note.style.background = isWarning ? '#8a1c1c' : '#24475c';
    };
  }

  /** Whether the server that this page came from answers at all. */
  const serverAnswers = () =>
    fetch(location.href, { method: 'HEAD', cache: 'no-store', keepalive: true }).then(
      Boolean,
      () => false,
    );

  /**
   * A valid value that differs from the real one, and does no harm if it is the last to arrive.
   * @param {string} name
   * @param {string} value
   */
  function nearly(name, value) {
    if (name.includes('.score.')) return value === '100' ? '99.999' : `${value}.001`;
    const status = { passed: 'completed', completed: 'passed' }[value] ?? 'incomplete';
    const word = { lesson_status: status, exit: '', type: 'choice', result: 'neutral' }[
      name.slice(name.lastIndexOf('.') + 1)
    ];
    if (word !== undefined) return word;
    return name === 'suspend_data' ? `${value} ` : value.slice(0, -1);
  }

  /**
   * Gets values to the LMS's server. A commit may block the page until the server has answered, so
   * there is none while a round is being played.
   * @param {Lms} lms
   * @param {Game} game
   * @param {() => void} onChange
   */
  function connect(lms, game, onChange) {
    const openedAt = performance.now();
    // An LMS's app may play a package where nothing can be fetched, and still keep its values.
    const canAsk = location.protocol.startsWith('http') && serverAnswers();
    const isReachable = async () => !(await canAsk) || serverAnswers();
    /** @type {Map<string, string>} The values that are not known to have arrived. */
    const unsent = new Map();
    /** @type {Map<string, string>} Those that are sent again after the end, in case they were lost. */
    const outcome = new Map();
    let isOver = false;
    /** Whether every commit has arrived since the values were last sent again. */
    let haveArrived = Promise.resolve(true);
    let hasFailed = false;
    let isOpen = true;
    let timer = 0;

    /** @type {(name: string, value: string) => unknown} */
    const write = (name, value) => lms.LMSSetValue(`cmi.${name}`, value);
    const isCommitted = () => String(lms.LMSCommit('')) !== 'false';

    /** @param {Map<string, string>} [again] The values that may have been lost on the way. */
    function commit(again = hasFailed ? unsent : undefined) {
      write('core.session_time', toTimespan(performance.now() - openedAt));
      if (!again) return isCommitted();
      // Moodle sends a value only when it changes.
      again.forEach((value, name) => write(name, nearly(name, value)));
      const isBack = isCommitted();
      again.forEach((value, name) => write(name, value));
      return isCommitted() && isBack;
    }

    /** A server that answers may still have missed the one commit that counts. */
    async function repeatOutcome() {
      if (!isOpen) return;
      if (game.status === 'playing') return void setTimeout(repeatOutcome, REPEAT_MILLISECONDS);
      outcome.forEach((value, name) => unsent.set(name, value));
      await send(true);
      // What is sent on leaving arrives in any order, which only a score can bear.
      for (const name of outcome.keys()) if (name !== 'core.score.raw') outcome.delete(name);
    }

    async function send(isRepeat = false) {
      clearTimeout(timer);
      if (!isOpen || (unsent.size === 0 && !hasFailed)) return;
      const values = [...unsent];
      // Offline, Moodle still says that a commit has worked.
      const checks = [
        hasFailed || haveArrived,
        commit(isRepeat ? unsent : undefined) && isReachable(),
      ];
      haveArrived = Promise.all(checks).then((all) => all.every(Boolean));
      hasFailed = !(await haveArrived);
      for (const [name, value] of values) {
        if (!hasFailed && unsent.get(name) === value) unsent.delete(name);
      }
      if (hasFailed) timer = window.setTimeout(retry, RETRY_MILLISECONDS);
      onChange();
    }

    async function retry() {
      clearTimeout(timer);
      timer = window.setTimeout(retry, RETRY_MILLISECONDS);
      if ((await isReachable()) && game.status !== 'playing') void send();
    }

    /** @param {PageTransitionEvent} event */
    function leave({ persisted }) {
      if (!isOpen) return;
      commit(isOver ? new Map([...outcome, ...unsent]) : undefined);
      // A page that the browser keeps can come back, and an LMS cannot be opened twice.
      isOpen = persisted;
      if (!isOpen) lms.LMSFinish('');
    }

    document.addEventListener('visibilitychange', () => document.hidden && send());
    // A reload asks the server for the page before `pagehide` comes.
    addEventListener('beforeunload', () => send());
    addEventListener('pagehide', leave);
    return {
      hasFailed: () => hasFailed,
      /** @type {(name: string, value: string | number) => void} */
      set(name, value) {
        if (!isOpen) return;
        for (const values of [unsent, outcome]) values.set(name, String(value));
        write(name, String(value));
      },
      /** Sends once the last answer has been drawn. */
      sendSoon: () => requestAnimationFrame(() => setTimeout(() => send())),
      /** All that has been set is the attempt's outcome. */
      finish() {
        isOver = true;
        setTimeout(repeatOutcome, REPEAT_MILLISECONDS);
      },
    };
  }

  /** @param {number} milliseconds */
  function toTimespan(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
    return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
  }

  /** @param {Face[]} faces */
  const namesOf = (faces = []) =>
    faces.map((face) => (typeof face === 'string' ? face : face.text || face.alt || '🖼'));

  /**
   * The fields of the interaction that reports a missed pair.
   * @param {MissedPair} pair
   */
  function toInteraction({ entry, faces, mistakes }) {
    // An ID must be ASCII with no spaces, so the words themselves go into the response.
    const words = faces.join(' = ');
    const slug =
      words
        .normalize('NFD')
        .replace(/\p{M}/gu, '')
        .match(/[a-z\d]+/gi) ?? [];
    const response = `${mistakes}x ${words}`.slice(0, MAX_RESPONSE_LENGTH);
    return Object.entries({
      id: ['pair', entry + 1, ...slug].join('-').slice(0, 100),
      type: 'fill-in',
      student_response: response.replace(/\p{Cs}$/u, ''),
      result: 'wrong',
    });
  }

  /**
   * Numbers by pair, moved from their places in one bookmark's list to those in a later one's.
   * @param {number[]} numbers
   * @param {string} before
   */
  function placed(numbers, before, after = '') {
    const [from, to] = [before, after].map((text) =>
      /^b2-\w+-(\w+)/.exec(text)?.[1].match(/.{5}/g),
    );
    if (from && to) return to.map((id) => numbers[from.indexOf(id)] ?? 0);
    // The first format names no pairs, and is taken only by the list that wrote it.
    return before.split('-')[1] === after.split('-')[1] ? numbers : [];
  }

  /**
   * Follows one attempt, which ends with the lesson's last pair or a plain game's first win.
   * @param {(name: string) => string} get
   * @param {ReturnType<typeof connect>} server
   * @param {Game} game
   * @param {number} passMark
   */
  function startAttempt(get, { set, sendSoon, finish }, game, passMark) {
    const status = get('core.lesson_status');
    let place = get('suspend_data');
    // After the bookmark stands a digit for each pair: its mistakes before a Start over.
    const [bookmark, digits = ''] = place.split(' ');
    if (bookmark) game.setAttribute('bookmark', bookmark);
    const opened = game.result;
    const isBlank = opened?.done === 0 && opened.missed.length === 0;
    const isLost = isBlank && /^b\d-0*[^0-]/.test(bookmark);
    const earlier = placed([...digits].map(Number), bookmark, isLost ? '' : opened?.bookmark);
    let missed = opened?.missed ?? [];
    let isOver = false;

    /** Every pair with a mistake in this attempt. */
    function allMissed() {
      const pairs = new Map(missed.map((pair) => [pair.entry, pair]));
      earlier.forEach((count, entry) => {
        const { faces = namesOf(game.tiles?.[entry]), mistakes = 0 } = pairs.get(entry) ?? {};
        if (count > 0) pairs.set(entry, { entry, faces, mistakes: mistakes + count });
      });
      return [...pairs.values()];
    }

    /** @type {(score: number, outcome: string) => void} */
    function end(score, outcome) {
      isOver = true;
      finish();
      // Some LMSs give one record for all attempts, and then the best counts.
      if (parseFloat(get('core.score.raw')) >= score) return;
      set('core.score.min', 0);
      set('core.score.max', 100);
      set('core.score.raw', score);
      if (status !== 'passed') set('core.lesson_status', outcome);
    }

    /** @param {Result} result */
    function followLesson(result) {
      const entries = new Set(result.missed.map(({ entry }) => entry));
      if (missed.some(({ entry }) => !entries.has(entry))) {
        for (const { entry, mistakes } of allMissed()) {
          earlier[entry] = Math.min(mistakes, MAX_EARLIER_MISTAKES);
        }
      }
      missed = result.missed;
      const digits = [...earlier]
        .map((count) => count ?? 0)
        .join('')
        .replace(/0+$/, '');
      // A finished lesson has no place to keep.
      const now = result.isComplete ? '' : `${result.bookmark} ${digits}`.trim();
      if (now !== place) set('suspend_data', (place = now));
      if (!result.isComplete) return;
      // Only now: once Moodle has sent an interaction, it cannot be opened again in the same page.
      const wrong = allMissed();
      for (const pair of wrong) {
        const count = Number(get('interactions._count'));
        for (const [name, value] of toInteraction(pair))
          set(`interactions.${count}.${name}`, value);
      }
      const score = Math.round((100 * (result.total - wrong.length)) / result.total);
      end(score, score >= passMark ? 'passed' : 'failed');
    }

    if (!['passed', 'failed', 'completed'].includes(status))
      set('core.lesson_status', 'incomplete');
    // Without "suspend", an LMS may begin the next visit with no score and no place.
    set('core.exit', 'suspend');
    // A correction may have removed the last pair that was left to learn.
    if (opened?.isComplete) followLesson(opened);
    sendSoon();
    return {
      hasLostPlace: () => isLost && game.status === 'ready',
      hasEarlierMistakes: () => earlier.some(Boolean),
      isReplay: () => isOver && game.result?.isComplete === false,
      /** @param {Event} event */
      follow({ type }) {
        if (!isOver && game.result) followLesson(game.result);
        else if (!isOver && type === 'win') end(100, 'completed');
        if (type === 'win') sendSoon();
      },
    };
  }

  /**
   * @param {{ lms: Lms, host: Window }} found
   * @param {Game} game
   * @param {HTMLElement} script
   */
  function report({ lms, host }, game, { lang, dataset }) {
    const { notSaved, notCounted, mistakesStand, listChanged, notConnected } = JSON.parse(
      dataset.lines ?? '{}',
    );
    const say = addNote(game, host, lang);
    /** @param {string} name */
    const get = (name) => String(lms.LMSGetValue(`cmi.${name}`) ?? '');

    try {
      // After a reload of its frame alone, an LMS may refuse this and still take the values.
      lms.LMSInitialize('');
    } catch {
      return say(notConnected, true);
    }
    const mode = get('core.lesson_mode');
    if (mode === 'browse' || mode === 'review' || get('core.credit') === 'no-credit') {
      // Moodle stores whatever a preview sends, and takes its LMSFinish for "completed".
      if (mode === 'review') addEventListener('pagehide', () => lms.LMSFinish(''), { once: true });
      return say(notCounted);
    }

    function showNote() {
      if (server.hasFailed()) say(notSaved, true);
      else if (attempt.isReplay()) say(notCounted);
      else if (attempt.hasLostPlace()) say(listChanged);
      else say(attempt.hasEarlierMistakes() ? mistakesStand : '');
    }

    // A teacher can change the pass mark in the LMS.
    const passMark = parseFloat(get('student_data.mastery_score') || (dataset.passMark ?? '0'));
    const server = connect(lms, game, showNote);
    const attempt = startAttempt(get, server, game, passMark);
    for (const type of STEPS) {
      game.addEventListener(type, attempt.follow);
      game.addEventListener(type, showNote);
    }
    showNote();
  }

  const found = findLms(window) ?? findLms(window.top?.opener);
  const game = /** @type {Game | null} */ (document.querySelector('lian-lian-kan'));
  const script = /** @type {HTMLElement} */ (document.currentScript);
  if (!found || !game) return;
  void customElements.whenDefined('lian-lian-kan').then(() => report(found, game, script));
})();

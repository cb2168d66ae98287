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
 * @typedef {{ entry: number, faces: string[], mistakes: number }} MissedPair
 * @typedef {{ percent: number, missed: MissedPair[], isComplete: boolean, bookmark: string }} Result
 * @typedef {HTMLElement & { result?: Result | null }} Game
 */

(function () {
  const MAX_RESPONSE_LENGTH = 255;
  /** The events after which a lesson may stand somewhere new. */
  const STEPS = ['score', 'mismatch', 'powerup', 'win', 'complete'];

  /**
   * The LMS puts its API on a window above this one, or above the one that opened it.
   * @param {Window | null} frame
   * @returns {Lms | undefined}
   */
  function findLms(frame) {
    if (!frame) return undefined;
    try {
      const { API } = /** @type {{ API?: Lms }} */ (frame);
      if (API && 'LMSInitialize' in API) return API;
    } catch {
      // A window of another origin cannot be read, but the one above it may be.
    }
    return frame.parent === frame ? undefined : findLms(frame.parent);
  }

  const trouble = Object.assign(document.createElement('p'), {
    role: 'alert',
    lang: 'en',
    textContent:
      'Your progress is not being saved. Check your connection, or close this activity and open it again.',
  });
  trouble.style.cssText =
    'position:fixed;inset:0 0 auto;margin:0;padding:8px;background:#8a1c1c;color:#fff;font:14px sans-serif;text-align:center;pointer-events:none';

  /**
   * A pupil must not work on unawares while the LMS takes nothing.
   * @param {boolean} hasFailed
   */
  function showTrouble(hasFailed) {
    if (!hasFailed) trouble.remove();
    else if (!trouble.isConnected) document.body.append(trouble);
  }

  /** @param {number} milliseconds */
  function toTimespan(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
    return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
  }

  /**
   * @param {Lms} lms
   * @param {Game} game
   * @param {number} ownPassMark
   */
  function report(lms, game, ownPassMark) {
    /** @param {string} name */
    const get = (name) => String(lms.LMSGetValue(`cmi.${name}`) ?? '');
    /** @type {(name: string, value: string | number) => unknown} */
    const set = (name, value) => lms.LMSSetValue(`cmi.${name}`, String(value));

    const openedAt = performance.now();
    const isRecorded = get('core.lesson_mode') !== 'review';
    // A teacher can change the pass mark in the LMS.
    const passMark = parseFloat(get('student_data.mastery_score') || String(ownPassMark));
    let status = get('core.lesson_status');
    let best = parseFloat(get('core.score.raw'));
    let bookmark = get('suspend_data');
    let wasComplete = false;
    let isOpen = true;

    /** @param {MissedPair} pair */
    function reportMissed({ entry, faces, mistakes }) {
      const interaction = `interactions.${Number(get('interactions._count'))}`;
      // An ID must be ASCII with no spaces, so the words themselves go into the response.
      const words = faces.join(' = ');
      const slug =
        words
          .normalize('NFD')
          .replace(/\p{M}/gu, '')
          .match(/[a-z\d]+/gi) ?? [];
      set(`${interaction}.id`, ['pair', entry + 1, ...slug].join('-').slice(0, 100));
      set(`${interaction}.type`, 'fill-in');
      set(
        `${interaction}.student_response`,
        `${mistakes}x ${words}`.slice(0, MAX_RESPONSE_LENGTH).replace(/\p{Cs}$/u, ''),
      );
      set(`${interaction}.result`, 'wrong');
    }

    /** @param {Result} result */
    function reportAttempt({ percent, missed }) {
      missed.forEach(reportMissed);
      if (best >= percent) return;
      best = percent;
      set('core.score.min', 0);
      set('core.score.max', 100);
      set('core.score.raw', percent);
      if (status !== 'passed') status = percent >= passMark ? 'passed' : 'failed';
    }

    /** Everything is sent as it happens, since a closing page may get no further chance. */
    function save() {
      if (!isOpen || !isRecorded) return;
      if (!['passed', 'failed', 'completed'].includes(status)) status = 'incomplete';
      set('core.lesson_status', status);
      set('core.session_time', toTimespan(performance.now() - openedAt));
      // Without "suspend", an LMS may begin the next visit with no score and no place.
      set('core.exit', 'suspend');
      showTrouble(String(lms.LMSCommit('')) === 'false');
    }

    function followLesson() {
      const { result } = game;
      if (!isOpen || !isRecorded || !result) return;
      // A finished lesson has no place to keep: the next visit is a new attempt.
      const place = result.isComplete ? '' : result.bookmark;
      const hasEnded = result.isComplete && !wasComplete;
      wasComplete = result.isComplete;
      if (place === bookmark && !hasEnded) return;
      bookmark = place;
      set('suspend_data', place);
      if (hasEnded) reportAttempt(result);
      save();
    }

    /** @param {PageTransitionEvent} event */
    function leave({ persisted }) {
      save();
      // A page that the browser keeps can come back, and an LMS cannot be opened twice.
      if (persisted || !isOpen) return;
      isOpen = false;
      lms.LMSFinish('');
    }

    if (bookmark) game.setAttribute('bookmark', bookmark);
    for (const type of STEPS) game.addEventListener(type, followLesson);
    game.addEventListener('win', () => {
      if (game.result) return;
      status = 'completed';
      save();
    });
    document.addEventListener('visibilitychange', save);
    addEventListener('pagehide', leave);
    save();
  }

  const lms = findLms(window) ?? findLms(window.top?.opener);
  const game = /** @type {Game | null} */ (document.querySelector('lian-lian-kan'));
  if (!lms || !game) return;
  // After a reload of its frame alone, an LMS may refuse this and still take the values.
  lms.LMSInitialize('');
  report(lms, game, Number(document.currentScript?.dataset.passMark ?? 0));
})();

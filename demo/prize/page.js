/**
 * @import { LianLianKan } from 'lian-lian-kan'
 * @import { Answer, Claim } from 'lian-lian-kan/prize'
 * @typedef {Claim & Answer} Win A claim, with the shop's answer once there is one.
 */

const game = /** @type {LianLianKan} */ (document.querySelector('lian-lian-kan'));
const [notice, verdict, coupon, coupons, unclaimed, claimAgain] = [
  'notice',
  'verdict',
  'coupon',
  'coupons',
  'unclaimed',
  'claim',
].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));

const PATIENCE_MS = 8000;
const RETRY_MS = 5000;
const STORAGE_PREFIX = 'prize-win:';

/** @type {Record<string, string>} */
const EXPLANATIONS = {
  late: 'That took longer than the offer allows. Play again for a new board.',
  'unknown-seed': 'This board was already claimed, or has expired. Play again for a new one.',
  busy: 'The shop is busy. Please try again in a minute.',
  offline: 'The shop could not be reached. Please try again.',
};

/** @param {string} reason */
const explain = (reason) => EXPLANATIONS[reason] ?? `The shop refused this (${reason}).`;

/** @type {Map<string, Win>} By seed. */
const wins = new Map();
let isClaiming = false;
let retryTimer = 0;

/**
 * @param {string} path
 * @param {object} [body]
 */
async function post(path, body) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const request = { method: 'POST', body: JSON.stringify(body), signal: patience.signal };
    const response = await fetch(path, request);
    return response.status >= 500 ? { reason: 'offline' } : await response.json();
  } catch {
    return { reason: 'offline' };
  }
}

/**
 * Each win has a key of its own in storage, so that two tabs cannot overwrite each other's.
 * @param {Win} win
 */
function keep(win) {
  wins.set(win.seed, win);
  try {
    if (win.reason) localStorage.removeItem(STORAGE_PREFIX + win.seed);
    else localStorage.setItem(STORAGE_PREFIX + win.seed, JSON.stringify(win));
  } catch {
    // Without storage, it lasts as long as the page.
  }
}

function loadWins() {
  try {
    for (const [name, text] of Object.entries(localStorage)) {
      if (name.startsWith(STORAGE_PREFIX))
        wins.set(name.slice(STORAGE_PREFIX.length), JSON.parse(text));
    }
  } catch {
    // There is no storage, and so nothing to load.
  }
}

const unanswered = () => [...wins.values()].filter((win) => !win.coupon && !win.reason);

function show() {
  const codes = [...wins.values()].flatMap((win) => win.coupon ?? []);
  coupons.hidden = codes.length === 0;
  coupons.replaceChildren(
    'Won so far:',
    ...codes.flatMap((code) => [
      ' ',
      Object.assign(document.createElement('b'), { textContent: code }),
    ]),
  );
  // It stays as it is during a try, or the board under it would jump at each one.
  if (!isClaiming) unclaimed.hidden = unanswered().length === 0;

  const win = wins.get(String(game.options.seed));
  coupon.textContent = win?.coupon ?? '';
  if (win?.coupon) verdict.textContent = 'Your coupon:';
  else if (win?.reason) verdict.textContent = explain(win.reason);
  else if (isClaiming) verdict.textContent = 'Checking your win…';
  else
    verdict.textContent =
      'The shop could not be reached. Your win is kept, and will be sent again.';
}

async function claimWins() {
  if (isClaiming) return;
  clearTimeout(retryTimer);
  isClaiming = true;
  show();
  for (const win of unanswered()) {
    const answer = await post('claim', win);
    if (['offline', 'busy'].includes(answer.reason)) break;
    keep({ ...win, ...answer });
    // The win screen may be gone by now.
    const isOnScreen = game.status === 'won' && game.options.seed === win.seed;
    if (answer.reason && !isOnScreen)
      notice.textContent = `Your last win: ${explain(answer.reason)}`;
  }
  isClaiming = false;
  show();
  if (unanswered().length > 0) retryTimer = window.setTimeout(claimWins, RETRY_MS);
}

async function fetchBoard() {
  notice.textContent = 'Asking the shop for a board…';
  const { options, reason } = await post('seed');
  notice.textContent = reason ? explain(reason) : '';
  if (!options) throw new Error(reason);
  Object.assign(game, options);
}

// Every round needs a seed from the server, so the player's Start waits for one.
game.addEventListener('beforestart', ({ detail }) => detail.waitUntil(fetchBoard()));

game.addEventListener('win', ({ detail: { record } }) => {
  const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
  keep({ seed: String(game.options.seed), record, key });
  claimWins();
});

claimAgain.addEventListener('click', claimWins);
addEventListener('online', claimWins);
addEventListener('storage', () => {
  loadWins();
  show();
});
loadWins();
claimWins();

// Two games with one seed. Their own screens and clocks are hidden, and the page shows one of each.

/** @type {Record<string, Record<string, number>>} */
const BOARDS = {
  small: { rows: 4, columns: 4, kinds: 6, timeLimit: 45 },
  medium: { rows: 6, columns: 6, kinds: 9, timeLimit: 90 },
  large: { rows: 8, columns: 8, kinds: 16, timeLimit: 180 },
};
const HURRY_SECONDS = 10;

/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(selector);
/** @type {(selector: string) => any[]} */
const findAll = (selector) => [...document.querySelectorAll(selector)];

const SIDES = ['first', 'second'];
const lobby = find('#lobby');
const games = findAll('lian-lian-kan');
// The tab's history keeps the duel over a reload, and each game's own save keeps its board.
let seed = history.state?.seed;
let wins = history.state?.wins ?? [0, 0];
for (const [name, value] of history.state?.form ?? []) lobby.elements[name].value = value;

let phase = 'lobby';
let pairs = 0;
let ticker = 0;

/** @param {number} side */
function nameOf(side) {
  const { value, placeholder } = lobby.elements[SIDES[side]];
  return value.trim() || placeholder;
}

function drawClock() {
  const seconds = Math.ceil(Math.min(...games.map((game) => game.timeLeft)));
  const time = find('#time');
  time.textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
  time.classList.toggle('hurry', seconds <= HURRY_SECONDS);
}

function drawSides() {
  SIDES.forEach((side, index) => {
    const cleared = pairs - games[index].pairsLeft;
    find(`.${side} .name`).textContent = nameOf(index);
    find(`.${side} .wins`).textContent = wins[index];
    find(`.${side} progress`).value = cleared / pairs;
    find(`.pairs .${side}`).textContent = cleared;
  });
}

/** Shows the parts of the page whose `data-on` names this phase. @param {string} next */
function show(next) {
  phase = next;
  for (const part of findAll('[data-on]')) part.hidden = !part.matches(`[data-on~="${phase}"]`);
  for (const game of games) game.inert = phase !== 'playing';
  clearInterval(ticker);
  if (phase === 'playing') ticker = window.setInterval(drawClock, 200);
  drawClock();
  drawSides();
  history.replaceState({ wins, seed, phase, form: [...new FormData(lobby)] }, '');
}

/** As `show`, with the focus on the heading of the phase's card. @param {string} next */
function showCard(next) {
  show(next);
  find('.card:not([hidden]) h1:not([hidden])').focus();
}

function setUp() {
  const board = BOARDS[lobby.elements.size.value];
  games.forEach((game, side) => Object.assign(game, board, { seed, storageKey: `duel-${side}` }));
  pairs = (board.rows * board.columns) / 2;
}

function prepare() {
  for (const game of games) game.exit();
  seed = Math.random().toString(36).slice(2);
  setUp();
}

/** Three, two, one, and both games go at once. @param {'start' | 'resume'} method */
async function countIn(method) {
  show('counting');
  for (const number of ['3', '2', '1']) {
    find('#count').innerHTML = `<b>${number}</b>`;
    await new Promise((resolve) => setTimeout(resolve, 700));
  }
  for (const game of games) game[method]();
  show('playing');
  // A game does not run in a hidden tab.
  if (games.some((game) => game.status !== 'playing')) pause();
}

function pause() {
  if (phase !== 'playing') return;
  showCard('paused');
  for (const game of games) game.pause();
}

/** One board is clear, or the time is up. Either way, fewer pairs left wins. */
function finish() {
  if (phase !== 'playing') return;
  const left = games.map((game) => game.pairsLeft);
  const winner = left[0] < left[1] ? 0 : 1;
  const isTie = left[0] === left[1];
  if (!isTie) wins[winner]++;
  find('#winner').textContent = nameOf(winner);
  find('#result').className = isTie ? 'card' : `card ${SIDES[winner]}`;
  showCard(isTie ? 'tie' : left[winner] === 0 ? 'cleared' : 'ahead');
  for (const game of games) game.giveUp();
}

function startDuel() {
  prepare();
  countIn('start');
}

for (const game of games) {
  game.addEventListener('score', drawSides);
  game.addEventListener('win', finish);
  game.addEventListener('lose', finish);
  // A game pauses itself when it cannot be seen, and then so must the other.
  game.addEventListener('statechange', () => game.status === 'paused' && pause());
}

lobby.addEventListener('input', (/** @type {any} */ { target }) => {
  if (SIDES.includes(target.name)) wins = [0, 0];
  prepare();
  show('lobby');
});
lobby.addEventListener('submit', (/** @type {Event} */ event) => {
  event.preventDefault();
  startDuel();
});
find('#rematch').onclick = startDuel;
find('#pause').onclick = pause;
find('#resume').onclick = () => countIn('resume');
for (const button of findAll('.leave')) {
  button.onclick = () => {
    prepare();
    showCard('lobby');
  };
}

async function open() {
  if (['counting', 'playing', 'paused'].includes(history.state?.phase)) setUp();
  await Promise.all(games.map((game) => game.updateComplete));
  if (games.every((game) => game.status === 'paused')) return showCard('paused');
  prepare();
  show('lobby');
}

open();

/**
 * @import { LianLianKan } from 'lian-lian-kan'
 * @import { Message, Standings } from './room.js'
 */

const game = /** @type {LianLianKan} */ (document.querySelector('lian-lian-kan'));
const notice = /** @type {HTMLElement} */ (document.getElementById('notice'));
const [join, actions] = document.forms;
const [start, resume, leave] = actions.querySelectorAll('button');

/** The relay says something every ten seconds. */
const SILENCE_MS = 25_000;
const LOST = 'The connection was lost. Join again.';

/** @type {{ socket: WebSocket, listening: AbortController } | undefined} */
let connection;
let silenceTimer = 0;
/** @type {Standings | undefined} */
let standings;
/** The seconds of a countdown that is running. */
let countdown = 0;
let isInRace = false;
/** How the last race, or the connection, ended. */
let outcome = '';

/** Lets the relay know this tab when it joins again, also after a reload. */
const token = (() => {
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join('-');
  try {
    return (sessionStorage.raceToken ??= fresh);
  } catch {
    return fresh;
  }
})();

/** @param {object} message */
function send(message) {
  if (connection?.socket.readyState === WebSocket.OPEN)
    connection.socket.send(JSON.stringify(message));
}

/** What the player should know now. It is worked out afresh, so it is never stale. */
function advice() {
  if (!connection) return '';
  if (!standings) return 'Joining…';
  const { rivals, canStart, isRacing } = standings;
  if (isRacing && countdown) return `Get ready: the race starts in ${countdown} seconds.`;
  if (isRacing && game.status === 'paused') {
    return 'Paused, while the others play on. Press “Back to the race”.';
  }
  if (isRacing) return 'Go! The first to clear the board wins.';
  if (rivals.some((rival) => rival.isRacing)) {
    return `${isInRace ? 'You are out of this race.' : 'A race is under way.'} You are in the next.`;
  }
  if (canStart) return `${rivals.length + 1} players are here. Anyone may start the race.`;
  return 'A race needs two players. Waiting for another to join.';
}

function show() {
  join.hidden = !!connection;
  actions.hidden = !connection;
  start.disabled = !standings?.canStart;
  leave.disabled = !standings?.isRacing;
  resume.hidden = game.status !== 'paused';
  start.hidden = !resume.hidden;
  const text = `${outcome} ${advice()}`.trim();
  // A screen reader would read the same words out again.
  if (notice.textContent !== text) notice.textContent = text;
}

/** @param {Message} message */
function receive(message) {
  if (message.type === 'standings') {
    standings = message;
    game.rivals = message.rivals.map(({ name, pairsLeft, isOut }) => ({
      name: isOut ? `${name} (out)` : name,
      pairsLeft,
    }));
  } else if (message.type === 'countdown') {
    [countdown, isInRace, outcome] = [message.seconds, true, ''];
    game.exit();
  } else if (message.type === 'go') {
    countdown = 0;
    Object.assign(game, message.options);
    game.start();
  } else if (message.type === 'refused') {
    outcome = `The relay refused your win (${message.reason}).`;
  } else if (message.type === 'result') {
    isInRace = false;
    outcome = message.isYou ? 'You won the race!' : `${message.winner ?? 'Nobody'} won the race.`;
    game.giveUp();
  }
  show();
}

/** @param {string} reason */
function disconnect(reason) {
  if (!connection) return;
  clearTimeout(silenceTimer);
  connection.listening.abort();
  connection.socket.close();
  [connection, standings, isInRace, outcome] = [undefined, undefined, false, reason];
  // A board that nobody can win must not play on.
  game.giveUp();
  game.rivals = [];
  show();
}

function expectWord() {
  clearTimeout(silenceTimer);
  silenceTimer = window.setTimeout(() => disconnect(LOST), SILENCE_MS);
}

join.addEventListener('submit', (event) => {
  event.preventDefault();
  const query = new URLSearchParams({ token });
  for (const [name, value] of new FormData(join)) query.set(name, String(value));
  const socket = new WebSocket(`${location.origin.replace('http', 'ws')}/?${query}`);
  connection = { socket, listening: new AbortController() };
  const { signal } = connection.listening;
  socket.addEventListener(
    'message',
    ({ data }) => {
      expectWord();
      receive(JSON.parse(data));
    },
    { signal },
  );
  socket.addEventListener('close', ({ reason }) => disconnect(reason || LOST), { signal });
  outcome = '';
  expectWord();
  show();
});

addEventListener('offline', () => disconnect(LOST));
start.addEventListener('click', () => send({ type: 'start' }));
resume.addEventListener('click', () => game.resume());
leave.addEventListener('click', () => game.giveUp() || send({ type: 'drop-out' }));
game.addEventListener('statechange', show);
game.addEventListener('score', ({ detail: { pairsLeft } }) =>
  send({ type: 'progress', pairsLeft }),
);
game.addEventListener('win', ({ detail: { record } }) => send({ type: 'finish', record }));
game.addEventListener('lose', () => send({ type: 'drop-out' }));

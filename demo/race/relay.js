import { WebSocketServer } from 'ws';
import { serveExample } from '../server/example-server.js';
import { Connection } from './connection.js';
import { Room } from './room.js';

/** @import { Player } from './room.js' */

/** A win under the room's rules is about 300 characters. */
const MAX_MESSAGE_BYTES = 10_000;
const MAX_NAME_LENGTH = 24;
const MAX_CONNECTIONS = 1000;

/**
 * Names that look the same are the same.
 * @param {string | null} text
 */
function tidy(text) {
  const plain = (text ?? '').normalize('NFKC').replace(/[\u00ad\u200b\u200e\u200f\u2060]/g, '');
  return [...plain.replace(/\s+/g, ' ').trim()].slice(0, MAX_NAME_LENGTH).join('');
}

/**
 * @param {Room} room
 * @param {Player} player
 * @param {string} text
 */
function obey(room, player, text) {
  try {
    const { type, pairsLeft, record } = JSON.parse(text);
    if (type === 'start') room.start();
    else if (type === 'progress') room.progress(player, pairsLeft);
    else if (type === 'finish') room.finish(player, record);
    else if (type === 'drop-out') room.dropOut(player);
    else throw new Error('unknown type');
  } catch {
    player.dismiss('The relay did not understand a message.');
  }
}

export async function startRelay({ port = 0, countdownMs = 3000 } = {}) {
  const { server, origin } = await serveExample('race', port);
  server.maxConnections = MAX_CONNECTIONS;
  /** @type {Map<string, Room>} */
  const rooms = new Map();
  const sockets = new WebSocketServer({ server, maxPayload: MAX_MESSAGE_BYTES });

  sockets.on('connection', (socket, request) => {
    const connection = new Connection(socket);
    const query = new URLSearchParams(request.url?.split('?')[1]);
    const [roomName, name] = [tidy(query.get('room')).toLowerCase(), tidy(query.get('name'))];
    if (!roomName || !name) return connection.dismiss('Give a name and a room.');

    const room = rooms.get(roomName) ?? new Room(countdownMs);
    /** @type {Player} */
    const player = {
      name,
      token: query.get('token') ?? '',
      send: (message) => connection.send(message),
      dismiss: (reason) => connection.dismiss(reason),
    };
    const refusal = room.join(player);
    if (refusal) return connection.dismiss(refusal);
    rooms.set(roomName, room);
    connection.listen(
      (text) => obey(room, player, text),
      () => {
        room.leave(player);
        if (room.isEmpty && rooms.get(roomName) === room) rooms.delete(roomName);
      },
    );
  });
  return { server, origin };
}

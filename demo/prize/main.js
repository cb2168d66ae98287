import { runExample } from '../server/example-server.js';
import { openDatabase } from './database.js';
import { startPrizeServer } from './server.js';

const { store, now } = await openDatabase(process.env.PRIZE_DATABASE ?? 'prizes.sqlite');
await runExample(({ port }) => startPrizeServer({ port, store, now }), 8101);

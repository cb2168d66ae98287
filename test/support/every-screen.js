// Leads games through every screen, for the test of their fit and for the contact sheet.
import { drawn } from './browser.js';
import { finishAnimations, openGame, tag } from './game-page.js';
import { SCRIPT } from './site.js';

export const SIZES = [
  [320, 568],
  [360, 640],
  [640, 360],
  [1920, 1080],
];
export const LANGUAGES = ['en', 'de', 'ar'];

const PACKS = ['languages/de', 'languages/ar', 'tile-sets/mahjong'];
const head = SCRIPT + PACKS.map((pack) => `<script src="/dist/${pack}.js"></script>`).join('');
/** The game has the usual height on a phone, and the whole of a large window. */
const STYLE = '<style>body{margin:0}@media (min-width:1000px){lian-lian-kan{height:100vh}}</style>';
const SHOP = '{"name":"Ground floor","background":"#b98d62"}';

const mode = (game, name) => game.element.locator(`[data-mode="${name}"]`).click();
const word = (game, text) => game.element.locator('[part~="tile"]', { hasText: text }).click();
const set = (game, settings) =>
  game.element.evaluate((element, settings) => void Object.assign(element, settings), settings);
const waitAt = (game, type) =>
  game.element.evaluate((element, type) => {
    const forEver = ({ detail }) => detail.waitUntil(new Promise(() => {}));
    element.addEventListener(type, forEver, { once: true });
  }, type);

async function presses(game, ...names) {
  for (const name of names) await (name === 'clear' ? game.clear() : game.press(name));
}

export const TOURS = {
  'storage-key="k" share': {
    start: () => {},
    help: (game) => game.press('help'),
    waiting: async (game) =>
      waitAt(game, 'beforestart').then(() => presses(game, 'close', 'start')),
    board: (game) => presses(game, 'exit', 'start'),
    paused: (game) => game.press('pause'),
    won: (game) => presses(game, 'resume', 'clear'),
    question: (game) => game.press('exit'),
    'rules changed': async (game, tab) => {
      await presses(game, 'close', 'start');
      await tab.reload();
      await set(game, { hints: 5 });
    },
    'time-up': async (game, tab) => {
      await waitAt(game, 'beforelose');
      await game.press('start');
      await tab.clock.fastForward(200_000);
    },
    lost: (game) => game.element.evaluate((element) => element.giveUp()),
  },
  'modes storage-key="k" share': {
    modes: () => {},
    quick: (game) => mode(game, 'quick'),
    map: (game) => game.press('back').then(() => mode(game, 'adventure')),
    card: (game) => game.press('start'),
    stars: (game) => presses(game, 'start', 'clear'),
    'daily start': (game) => presses(game, 'exit', 'back').then(() => mode(game, 'daily')),
    'daily result': (game) => presses(game, 'start', 'clear'),
    'Shisen-Sho start': (game) => game.press('exit').then(() => mode(game, 'shisen')),
    'Shisen-Sho': (game) => game.press('start'),
  },
  [`rows="2" columns="3" tiles="Mug, Lamp, Chair" heading="New for the home and garden" win-after="2"
    win-message="You have an eye for good things." win-coupon="HOME15" win-link="https://example.com/sale"
    levels='[{"name":"The shop window","world":${SHOP}},{"name":"The roof garden"}]'`]: {
    'own map': () => {},
    'own card': (game) => game.press('start'),
    coupon: (game) => presses(game, 'start', 'clear', 'start', 'start', 'clear'),
    'map with a reward': (game) => game.press('exit'),
    reward: (game) => game.press('reward'),
  },
  levels: { levels: () => {} },
  'lesson tiles="Krankenversicherung=health insurance, Geschwindigkeit=speed"': {
    'lesson start': () => {},
    break: async (game) => {
      await game.press('start');
      for (const text of ['speed', 'Kranken']) await word(game, new RegExp([...text].join('.?')));
      await game.clear();
    },
    'lesson result': (game) => presses(game, 'start', 'clear'),
  },
};

/** Calls `look` with each screen of a tour, at each size and in each language. */
export async function eachScreen(tools, attributes, look) {
  const { tab, game } = await openGame(tools, `<meta charset="utf-8">${STYLE}${tag(attributes)}`, {
    head,
  });
  await game.part('card').waitFor();
  for (const [name, step] of Object.entries(TOURS[attributes])) {
    await step(game, tab);
    for (const [width, height] of SIZES) {
      await tab.setViewportSize({ width, height });
      for (const lang of LANGUAGES.toReversed()) {
        await set(game, { lang });
        await drawn(tab);
        await finishAnimations(game);
        await look({ tab, game, name, lang, size: `${width}x${height}` });
      }
    }
    await tab.setViewportSize({ width: 800, height: 700 });
  }
}

// The entry of dist/loader.js. It holds each game's place, and fetches its files once it is near.
import { languagePacks, MAHJONG_PACK, MAIN_SCRIPT, PACKS_EVENT } from './settings/packs.js';

interface Policy {
  createScriptURL(address: string): unknown;
}
interface PolicyFactory {
  createPolicy(name: string, rules: Policy): Policy;
}

const TAG = 'lian-lian-kan';
const STARTED = Symbol.for(`${TAG}.loader`);

/** The size is that of the game's own strut. The page's rules for the element win over these. */
const STYLES =
  ':host(:not(:defined,[hidden])){display:grid;box-sizing:border-box;width:100%}' +
  ':host(:not(:defined))::before{content:"";grid-area:1/1;width:100%;aspect-ratio:9/16;min-height:300px;max-height:min(680px,92svh)}' +
  ':host(:not(:defined))>p{grid-area:1/1}' +
  ':host>p{place-self:center;margin:0;padding:8px;background:Canvas;color:CanvasText}';

/** A first guess, to fetch all at once. The game itself asks for any pack that it then lacks. */
function packsFor(game: Element): string[] {
  let bundle: Record<string, unknown> | undefined;
  const read = (name: string): unknown => game.getAttribute(name) ?? bundle?.[name];
  try {
    bundle = JSON.parse(read('settings') as string);
  } catch {
    // The game says what is wrong with it.
  }
  const lang = read('lang') || game.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  const usesMahjong =
    /mahjong/i.test(`${read('tile-set')} ${read('levels')}`) ||
    /^(|on|true|yes|1|modes)$|shisen/i.test(`${read('modes')}`);
  return [...languagePacks(`${lang}`), ...(usesMahjong ? [MAHJONG_PACK] : [])];
}

/** Runs scripts from beside `loader`, in the order asked for, and each once unless it fails. */
function fetcher(loader: HTMLScriptElement): (file: string) => Promise<unknown> {
  const { src, nonce } = loader;
  const fetched = new Map<string, Promise<unknown>>();
  const { trustedTypes } = window as { trustedTypes?: PolicyFactory };
  let policy: Policy | undefined;
  let failures = 0;
  let run = (address: string): Promise<unknown> =>
    new Promise((onload, onerror) => {
      const script = document.createElement('script');
      const trusted = policy?.createScriptURL(address) ?? address;
      document.head.append(
        Object.assign(script, { nonce, async: false, onload, onerror, src: trusted }),
      );
    });
  try {
    policy = trustedTypes?.createPolicy(TAG, { createScriptURL: (address) => address });
  } catch {
    // The page allows no policy of ours, and a module needs none. A failed one needs a new address.
    run = (address) => import(/* @vite-ignore */ `${address}#${failures}`);
  }
  return (file) => {
    if (!fetched.has(file)) {
      // The loader's query is its version, and so theirs.
      const result = run(new URL(file + new URL(src).search, src).href);
      fetched.set(file, result);
      result.catch(() => {
        fetched.delete(file);
        failures++;
      });
    }
    return fetched.get(file)!;
  };
}

function start(loader: HTMLScriptElement): void {
  const fetchFile = fetcher(loader);
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  /** Every game that has been met, with the packs that it has asked for. */
  const games = new WeakMap<Element, string[] | undefined>();
  const failed = new Map<Element, HTMLElement>();

  function retry(): void {
    for (const game of [...failed.keys()]) load(game);
  }

  function showFailure(game: Element): void {
    if (failed.has(game)) return;
    const line = Object.assign(document.createElement('p'), { lang: 'en' });
    line.setAttribute('role', 'alert');
    const button = Object.assign(document.createElement('button'), { onclick: retry });
    button.append('↻ Try again');
    line.append(`${customElements.get(TAG) ? 'Part of the' : 'The'} game did not load. `, button);
    failed.set(game, game.shadowRoot!.appendChild(line));
  }

  function load(game: Element): void {
    failed.get(game)?.remove();
    failed.delete(game);
    // Packs go first, so that the game is drawn in its own language and tiles from the start.
    const packs = games.get(game) ?? packsFor(game);
    const files = customElements.get(TAG) ? packs : [...packs, MAIN_SCRIPT];
    Promise.all(files.map(fetchFile)).catch(() => showFailure(game));
  }

  // A scroll margin also looks ahead inside a box that scrolls. The two would add up.
  const margin = 'scrollMargin' in IntersectionObserver.prototype ? 'scrollMargin' : 'rootMargin';
  const approach = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) continue;
        approach.unobserve(target);
        load(target);
      }
    },
    { [margin]: '100%' },
  );

  /** The game's own shadow root, made early, hides its children and keeps the page's styles out. */
  function watch(game: Element, packs?: string[]): void {
    if (!games.has(game)) {
      const root = game.shadowRoot ?? game.attachShadow({ mode: 'open' });
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    }
    games.set(game, packs);
    approach.observe(game);
  }

  function findGames(): void {
    if (customElements.get(TAG)) arrivals.disconnect();
    for (const game of document.querySelectorAll(TAG)) if (!games.has(game)) watch(game);
  }

  // Once the element is defined, each game speaks for itself.
  const arrivals = new MutationObserver(findGames);
  arrivals.observe(document, { childList: true, subtree: true });
  findGames();
  addEventListener('online', retry);
  void customElements.whenDefined(TAG).then(retry);
  addEventListener(PACKS_EVENT, (event) => {
    const { game, files } = (event as CustomEvent).detail;
    event.preventDefault();
    watch(game, files);
  });
}

// An element named `currentScript` could stand in for the real one. A module has none.
const loader = [
  document.currentScript,
  document.querySelector('[type=module][src*="loader.js"]'),
].find((script) => script instanceof HTMLScriptElement);
if (loader && !(STARTED in document)) {
  Object.defineProperty(document, STARTED, {});
  start(loader);
}

import type { ReactiveController, ReactiveElement } from 'lit';
import { resolveLanguage } from '../i18n/languages.js';
import { languagePacks, MAHJONG_PACK, PACKS_EVENT, usesMahjong } from '../settings/packs.js';
import type { Settings } from '../settings/settings.js';
import { addedTileSet } from '../tiles/tile-sets.js';

interface Needs {
  lang: string;
  settings: Settings;
}

const connected = new Set<PacksController>();
const warnedOf = new Set<string>();

/** Our own packs that these settings ask for, and that the page has not loaded. */
function missingPacks({ lang, settings }: Needs): string[] {
  const lacksMahjong = usesMahjong(settings) && !addedTileSet('mahjong');
  return [
    ...(resolveLanguage(lang) === 'en' ? languagePacks(lang) : []),
    ...(lacksMahjong ? [MAHJONG_PACK] : []),
  ];
}

/** Asks the loader for packs, applies one that comes late, and warns of one that never comes. */
export class PacksController implements ReactiveController {
  /** How many have been added. */
  static count = 0;
  readonly #host: ReactiveElement;
  readonly #needs: () => Needs;
  readonly #onPack: () => void;
  #window: Window | null = null;
  #askedFor = '';
  #hasLoader = false;

  constructor(host: ReactiveElement, needs: () => Needs, onPack: () => void) {
    this.#host = host;
    this.#needs = needs;
    this.#onPack = onPack;
    host.addController(this);
  }

  static announce(): void {
    PacksController.count++;
    for (const controller of connected) controller.#apply();
  }

  hostConnected(): void {
    connected.add(this);
    this.#apply();
    this.#window = this.#host.ownerDocument.defaultView;
    this.#window?.addEventListener('load', this.#warn);
  }

  hostDisconnected(): void {
    connected.delete(this);
    this.#window?.removeEventListener('load', this.#warn);
  }

  hostUpdated(): void {
    this.#ask();
    // A pack that came before the main script is added just after the first render.
    if (this.#host.ownerDocument.readyState === 'complete') queueMicrotask(this.#warn);
  }

  #apply(): void {
    this.#onPack();
    this.#host.requestUpdate();
  }

  #ask(): void {
    const files = missingPacks(this.#needs());
    if (files.join() === this.#askedFor) return;
    this.#askedFor = files.join();
    const detail = { game: this.#host, files };
    const request = new CustomEvent(PACKS_EVENT, { detail, cancelable: true });
    this.#hasLoader = !dispatchEvent(request);
  }

  readonly #warn = (): void => {
    if (this.#hasLoader) return;
    const { lang, settings } = this.#needs();
    // Shisen-Sho plays well enough without its own tiles.
    for (const file of missingPacks({ lang, settings: { ...settings, modes: undefined } })) {
      if (!warnedOf.has(file))
        console.warn(`<lian-lian-kan>: add the script ${file}, which this page asks for`);
      warnedOf.add(file);
    }
  };
}

import type { ReactiveController, ReactiveElement } from 'lit';
import { toJson } from '../engine/json.js';
import { memo } from '../memo.js';
import { readSetting, type Reading } from '../settings/read.js';

/** Lazy loaders keep the real address in one of these, and a placeholder in `src`. */
const SOURCES = ['data-src', 'data-lazy-src', 'data-original', 'src'];

/** Where optimisers and editors wrap the pictures, they are still tiles; in a slot they are not. */
function childPictures(host: HTMLElement): { src: string; alt: string }[] {
  const isTile = (image: Element): boolean => {
    const slotted = image.closest('[slot], noscript');
    return !slotted || slotted === host || !host.contains(slotted);
  };
  return [...host.querySelectorAll('img')].filter(isTile).flatMap((image) => {
    const src = SOURCES.map((name) => image.getAttribute(name)?.trim()).find(Boolean);
    return src ? [{ src, alt: image.alt }] : [];
  });
}

/** Watches the element's `<img>` children, which arrive late when the script is in `<head>`. */
export class ChildrenController implements ReactiveController {
  /** The page's markup is all there, and so are the element's children. */
  isParsed = false;
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  readonly #observer: MutationObserver;
  readonly #read = memo((pictures: string) => readSetting('tiles', JSON.parse(pictures)));
  #page?: Document;

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    this.#observer = new MutationObserver(onChange);
    host.addController(this);
  }

  /** The pictures as a value of `tiles`: the same object for as long as they are the same. */
  get tiles(): Reading {
    return this.#read(toJson(childPictures(this.#host)));
  }

  hostConnected(): void {
    const attributeFilter = [...SOURCES, 'alt', 'slot'];
    this.#observer.observe(this.#host, { childList: true, subtree: true, attributeFilter });
    this.#page = this.#host.ownerDocument;
    if (this.#page.readyState !== 'loading') queueMicrotask(this.#finish);
    else this.#page.addEventListener('DOMContentLoaded', this.#finish);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    this.#page?.removeEventListener('DOMContentLoaded', this.#finish);
  }

  readonly #finish = (): void => {
    this.isParsed ||= this.#host.isConnected;
    this.#onChange();
  };
}

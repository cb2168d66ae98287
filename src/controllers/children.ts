import type { ReactiveController, ReactiveElement } from 'lit';
import { toJson } from '../engine/json.js';
import { memo } from '../memo.js';
import { readSetting, type Reading } from '../settings/read.js';
import { childPictures, PICTURE_ATTRIBUTES } from '../page/child-pictures.js';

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
    const attributeFilter = PICTURE_ATTRIBUTES;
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

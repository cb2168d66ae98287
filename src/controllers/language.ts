import type { ReactiveController, ReactiveElement } from 'lit';
import type { MessageOverrides } from '../i18n/messages.js';
import { translator, type Translator } from '../i18n/translator.js';
import { memo } from '../memo.js';
import type { Settings } from '../settings/settings.js';
import { PacksController } from './packs.js';

const MAX_TAG_LENGTH = 50;

/** The element and the hosts of the shadow roots that it stands in, innermost first. */
function throughShadowRoots(element: Element): Element[] {
  const root = element.getRootNode();
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as ShadowRoot).host;
  return [element, ...(host ? throughShadowRoots(host) : [])];
}

/** Follows the nearest `lang`, also when the page changes it. */
export class LanguageController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #settings: () => Settings;
  readonly #observer: MutationObserver;
  /** A pack that comes late changes the texts, though the tag stays the same. */
  readonly #translator = memo(
    (tag: string, overrides: MessageOverrides | undefined, _packs: number) =>
      translator(tag, overrides),
  );

  constructor(host: ReactiveElement, settings: () => Settings) {
    this.#host = host;
    this.#settings = settings;
    this.#observer = new MutationObserver(() => host.requestUpdate());
    host.addController(this);
  }

  /** The language of the page, which may be one that is not built in. */
  get tag(): string {
    const bundled = (this.#settings().settings?.lang as string | undefined)
      ?.trim()
      .slice(0, MAX_TAG_LENGTH);
    if (bundled && !this.#host.lang) return bundled;
    const marked = throughShadowRoots(this.#host).map((at) => at.closest('[lang]:not([lang=""])'));
    return marked.find(Boolean)?.getAttribute('lang') ?? '';
  }

  /** The same object for as long as the texts are the same. */
  get texts(): Translator {
    return this.#translator(this.tag, this.#settings().messages, PacksController.count);
  }

  hostConnected(): void {
    for (const element of throughShadowRoots(this.#host)) {
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}

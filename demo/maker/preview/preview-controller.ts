import type { ReactiveControllerHost } from 'lit';
import { failedPicture, type Settings } from '../../../kit/settings/index.js';
import { msg } from '../../../kit/language/index.js';
import type { Design } from '../design/design.js';
import { designErrors } from '../design/errors.js';
import type { Errors, Screen } from '../../../editor/editor.js';
import { TYPING_PAUSE } from '../../../editor/preview/screens.js';
import type { PreviewMessage } from './messages.js';
import type { Showing } from './preview-frame.js';
import { previewPage } from './preview-page.js';

const MAX_LOG_ENTRIES = 100;

export interface LogEntry {
  name: string;
  detail: string;
}

interface Listener {
  /** The owner chose something in the game's own menu. */
  choice(settings: Settings): void;
  /** Files are being dragged over the preview. */
  drag(): void;
  drop(files: File[], text: string): void;
}

/** Decides what the preview shows and when, and keeps what its game reports. */
export class PreviewController {
  readonly #host: ReactiveControllerHost;
  readonly #listener: Listener;
  #timer?: number;
  /** The one that is on its way. */
  #page?: Promise<string>;
  #refused: Errors = {};
  /** A sentence for each picture that fails to load. */
  #failures = new Set<string>();
  screen: Screen = 'start';
  width: 'phone' | 'desktop' = matchMedia('(min-width: 700px)').matches ? 'desktop' : 'phone';
  showing?: Showing;
  isWaiting = false;
  /** The newest first. */
  log: LogEntry[] = [];

  constructor(host: ReactiveControllerHost, listener: Listener) {
    this.#host = host;
    this.#listener = listener;
  }

  /** What is wrong with the game on show, by the name of its field. */
  get errors(): Errors {
    const tiles = [...this.#failures].join(' ');
    return { ...(tiles && { tiles }), ...this.#refused };
  }

  show(design: Design, screen = this.screen): void {
    clearTimeout(this.#timer);
    this.isWaiting = true;
    this.screen = screen;
    this.#refused = designErrors(design);
    this.#failures.clear();
    this.#host.requestUpdate();
    const page = (this.#page = previewPage(design, screen));
    void page.then((html) => {
      if (page !== this.#page) return;
      this.isWaiting = false;
      this.showing = { html };
      this.#host.requestUpdate();
    });
  }

  showAfterPause(design: Design, screen = this.screen): void {
    clearTimeout(this.#timer);
    this.isWaiting = true;
    this.#page = undefined;
    this.#timer = window.setTimeout(() => this.show(design, screen), TYPING_PAUSE);
  }

  setWidth(width: PreviewController['width']): void {
    this.width = width;
    this.#host.requestUpdate();
  }

  readonly receive = (message: PreviewMessage): void => {
    if (message.type === 'choice') return this.#listener.choice(message.settings);
    if (message.type === 'drag') return this.#listener.drag();
    if (message.type === 'drop') return this.#listener.drop(message.files, message.text);
    this.#record(message);
    this.#host.requestUpdate();
  };

  #record(entry: LogEntry): void {
    this.log = [entry, ...this.log].slice(0, MAX_LOG_ENTRIES);
    if (entry.name !== 'configerror') return;
    const { attribute, value } = JSON.parse(entry.detail);
    // The check has found every other fault of the tiles.
    if (attribute === 'tiles') this.#failures.add(failedPicture(value, msg));
  }
}

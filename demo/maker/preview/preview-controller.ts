import type { ReactiveControllerHost } from 'lit';
import type { Settings } from '../../../integrations/shared/fields.js';
import type { Design } from '../design/design.js';
import type { Errors, Screen } from '../editor.js';
import type { PreviewMessage } from './messages.js';
import type { Showing } from './preview-frame.js';
import { previewPage } from './preview-page.js';

/** A half-typed value is usually a bad one, so the preview waits for a pause. */
const TYPING_PAUSE = 350;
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
}

/** Decides what the preview shows and when, and keeps what its game reports. */
export class PreviewController {
  readonly #host: ReactiveControllerHost;
  readonly #listener: Listener;
  #timer?: number;
  screen: Screen = 'start';
  width: 'phone' | 'desktop' = matchMedia('(min-width: 700px)').matches ? 'desktop' : 'phone';
  showing?: Showing;
  isWaiting = false;
  /** What the game has refused, by attribute. */
  errors: Errors = {};
  /** The newest first. */
  log: LogEntry[] = [];

  constructor(host: ReactiveControllerHost, listener: Listener) {
    this.#host = host;
    this.#listener = listener;
  }

  show(design: Design, screen = this.screen): void {
    clearTimeout(this.#timer);
    this.isWaiting = false;
    this.screen = screen;
    this.showing = { html: previewPage(design, screen) };
    // A new game reports again the faults that still stand.
    this.errors = {};
    this.#host.requestUpdate();
  }

  showAfterPause(design: Design, screen = this.screen): void {
    clearTimeout(this.#timer);
    this.isWaiting = true;
    this.#timer = window.setTimeout(() => this.show(design, screen), TYPING_PAUSE);
  }

  setWidth(width: PreviewController['width']): void {
    this.width = width;
    this.#host.requestUpdate();
  }

  readonly receive = (message: PreviewMessage): void => {
    if (message.type === 'choice') return this.#listener.choice(message.settings);
    if (message.type === 'drag') return this.#listener.drag();
    this.log = [message, ...this.log].slice(0, MAX_LOG_ENTRIES);
    if (message.name === 'configerror') {
      const { attribute, message: text } = JSON.parse(message.detail);
      const earlier = this.errors[attribute];
      this.errors = { ...this.errors, [attribute]: earlier ? `${earlier} ${text}` : text };
    }
    this.#host.requestUpdate();
  };
}

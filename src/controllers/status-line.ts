import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { MessageKey } from '../i18n/messages.js';
import type { SessionEvent } from '../session/events.js';
import type { SessionView } from '../session/view.js';
import { fallbackLine, message, narrate, type Line } from '../views/hud/narration.js';
import type { RenderContext, StatusLine } from '../views/state.js';

/** These happen with no player there, as under `autostart`. */
const UNATTENDED: SessionEvent['type'][] = ['dealt', 'status', 'tick', 'notice', 'saved'];

/** Keeps the status line, which is also what screen readers hear. */
export class StatusLineController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  /** A warning stands in the line's place until the player has done something, and so has seen it. */
  readonly #warning: () => MessageKey | undefined;
  #dismissed?: MessageKey;
  #line: Line = {};
  /** The round's `elapsed` at which the line runs out. */
  #endsAt = Infinity;
  #isNew = false;
  /** A live region is silent unless its text changes, so every other line ends in a space. */
  #isPadded = false;

  constructor(host: ReactiveControllerHost, warning: () => MessageKey | undefined) {
    this.#warning = warning;
    this.#host = host;
    host.addController(this);
  }

  follow(events: SessionEvent[], session: SessionView): void {
    const { round } = session;
    const elapsed = round?.game.elapsed ?? 0;
    if (round && elapsed >= this.#endsAt) this.say(fallbackLine(round));
    for (const event of events) {
      if (!UNATTENDED.includes(event.type)) this.dismissWarning();
      const line = narrate(event, session);
      if (line) this.say(line, elapsed + (line.seconds ?? Infinity));
    }
  }

  dismissWarning(): void {
    this.#dismissed = this.#warning();
  }

  renewWarning(): void {
    this.#dismissed = undefined;
  }

  say(line: Line, endsAt = Infinity): void {
    this.#line = line;
    this.#endsAt = endsAt;
    this.#isNew = true;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    if (this.#isNew) this.#isPadded = !this.#isPadded;
    this.#isNew = false;
  }

  worded(context: RenderContext): StatusLine {
    const warning = this.#warning();
    const isWarning = !!warning && warning !== this.#dismissed;
    const { shown, spoken } = isWarning ? { ...this.#line, shown: message(warning) } : this.#line;
    return {
      isWarning,
      shown: shown?.(context) ?? '',
      spoken: (spoken?.(context) ?? '') + (this.#isPadded ? '\u00a0' : ''),
    };
  }
}

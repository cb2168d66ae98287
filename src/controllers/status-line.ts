import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { SessionEvent } from '../session/events.js';
import type { Round } from '../session/round.js';
import { narrate, type Line } from '../views/hud/narration.js';
import type { RenderContext, StatusLine } from '../views/state.js';

/** Keeps the status line, which is also what screen readers hear. */
export class StatusLineController implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #line: Line = {};
  #isNew = false;
  /** A live region is silent unless its text changes, so every other line ends in a space. */
  #isPadded = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  follow(events: SessionEvent[], round: Round | undefined, isLastLevel: boolean): void {
    for (const event of events) {
      const line = narrate(event, round, isLastLevel);
      if (line) this.say(line);
    }
  }

  say(line: Line): void {
    this.#line = line;
    this.#isNew = true;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    if (this.#isNew) this.#isPadded = !this.#isPadded;
    this.#isNew = false;
  }

  worded(context: RenderContext): StatusLine {
    const { shown, spoken } = this.#line;
    return {
      shown: shown?.(context) ?? '',
      spoken: (spoken?.(context) ?? '') + (this.#isPadded ? '\u00a0' : ''),
    };
  }
}

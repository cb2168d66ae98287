import type { ReactiveController, ReactiveElement } from 'lit';
import { toJson } from '../engine/json.js';
import { memo } from '../memo.js';
import type { Plan } from '../plans/plan.js';
import { fitBoard, type Fit, type Font, type Space } from '../views/board/fit.js';
import { showCues } from '../views/board/scrolling.js';
import { rulerFor } from '../views/board/words.js';
import type { RoundFaces } from '../views/round-faces.js';
import { FrameHeightController } from './frame-height.js';

const signature = (fit: Fit): string => toJson([fit, [...fit.labels]]);

/** Sizes the board for the room it has. Nothing is measured during play. */
export class SizeController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #observer = new ResizeObserver((entries) => this.#resize(entries[0].contentRect));
  /** A guess, for a game that starts before the element has been laid out. */
  #space: Space = { width: 540, height: 520 };
  #smallestFont = 0;
  #stage?: Element | null;
  #fit?: Fit;
  /** What the scroll cues were last worked out for. */
  #cued?: { scroller: Element; fit: Fit };

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    new FrameHeightController(host);
  }

  hostConnected(): void {
    this.#stage = undefined;
    this.hostUpdated();
  }

  hostUpdated(): void {
    if (this.#fit?.scrolls) this.#cue(this.#fit);
    if (this.#stage || !this.#host.isConnected) return;
    this.#stage = this.#host.renderRoot?.querySelector('.stage');
    if (this.#stage) this.#observer.observe(this.#stage);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  /** The same object for as long as the sizes are the same. */
  fit(plan: Plan, faces: RoundFaces): Fit {
    return this.#fitTo(plan, faces, this.#space);
  }

  /** For a new font. */
  measureAgain(): void {
    this.#space = { ...this.#space };
  }

  readonly #fitTo = memo((plan: Plan, faces: RoundFaces, space: Space): Fit => {
    const family = this.#stage && getComputedStyle(this.#stage).fontFamily;
    const ruler = rulerFor(family || 'system-ui, sans-serif');
    const font: Font = { ruler, smallest: this.#smallestFont };
    const fit = fitBoard(plan, [...faces.values()].flat(), space, font);
    if (!this.#fit || signature(fit) !== signature(this.#fit)) this.#fit = fit;
    this.#fit.font = font;
    return this.#fit;
  });

  #cue(fit: Fit): void {
    const scroller = this.#stage?.querySelector('.scrolls');
    if (!scroller || (this.#cued?.scroller === scroller && this.#cued.fit === fit)) return;
    this.#cued = { scroller, fit };
    showCues(scroller, fit);
  }

  #resize({ width, height }: Space): void {
    if (!width || !height) return;
    this.#space = { width, height };
    this.#cued = undefined;
    this.#smallestFont = this.#host.renderRoot.querySelector('.least-type')!.clientHeight;
    this.#host.requestUpdate();
  }
}

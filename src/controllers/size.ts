import type { ReactiveController, ReactiveElement } from 'lit';
import type { Plan } from '../session/plan.js';
import { toJson } from '../engine/json.js';
import { fitBoard, type Fit, type Space } from '../views/board/fit.js';
import type { RoundFaces } from '../views/round-faces.js';
import { measureTexts } from '../views/board/text-fit.js';
import { memo } from '../memo.js';

const signature = (fit: Fit): string => toJson([fit, [...fit.fonts]]);

/** Sizes the board for the room it has. Nothing is measured during play. */
export class SizeController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #observer = new ResizeObserver((entries) => this.#resize(entries[0].contentRect));
  /** A guess, for a game that starts before the element has been laid out. */
  #space: Space = { width: 540, height: 520 };
  #stage?: Element | null;
  #fit?: Fit;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#stage = undefined;
    this.hostUpdated();
  }

  hostUpdated(): void {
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

  readonly #fitTo = memo((plan: Plan, faces: RoundFaces, space: Space): Fit => {
    const names = [...faces.values()]
      .flat()
      .filter(({ src, drawing }) => !src && !drawing)
      .map(({ name }) => name);
    const font = names.length > 0 && this.#stage && getComputedStyle(this.#stage).fontFamily;
    const texts = measureTexts(names, font || 'system-ui, sans-serif');
    const fit = fitBoard(plan.rules.rows, plan.rules.columns, space, texts);
    if (!this.#fit || signature(fit) !== signature(this.#fit)) this.#fit = fit;
    return this.#fit;
  });

  #resize({ width, height }: Space): void {
    if (!width || !height) return;
    this.#space = { width, height };
    this.#host.requestUpdate();
  }
}

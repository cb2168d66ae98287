import { create } from '../create.js';
import type { Point } from '../../point.js';

/** At this many milliseconds: the opacity, the transform, and the easing from there on. */
export type Step = [time: number, opacity: number, transform?: string, easing?: string];

export const isCalm = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export function place(element: HTMLElement, [x, y]: Point): HTMLElement {
  element.style.left = `${x}px`;
  element.style.top = `${y}px`;
  return element;
}

/**
 * The effects of one event, on a layer that takes no clicks, over a board that is already settled.
 * All its animations have one length, so the main thread wakes once, to remove them together.
 */
export class Scene {
  /** With reduced motion, things only fade. */
  readonly isCalm = isCalm();
  onEnd?: () => void;
  readonly #element = create('div');
  readonly #duration: number;
  readonly #animations: Animation[] = [];

  constructor(layer: Element, duration: number) {
    this.#duration = duration;
    layer.append(this.#element);
  }

  add(className: string, at: Point, steps: Step[], ...content: (Node | string)[]): HTMLElement {
    const element = place(create('div', { className }), at);
    element.append(...content);
    this.#element.append(element);
    const frameAt = ([time, opacity, transform, easing = 'ease-out']: Step): Keyframe => ({
      offset: time / this.#duration,
      opacity,
      easing,
      ...(transform && !this.isCalm && { transform }),
    });
    const frames = steps.map(frameAt);
    const animation = element.animate(
      [{ ...frames[0], offset: 0 }, ...frames, { ...frames[frames.length - 1], offset: 1 }],
      { duration: this.#duration, fill: 'forwards' },
    );
    const [first] = this.#animations;
    if (!first) animation.onfinish = animation.oncancel = this.end;
    else if (first.startTime !== null) animation.startTime = first.startTime;
    this.#animations.push(animation);
    return element;
  }

  /** Adds the flourishes once the rest is on the screen, so that they do not delay the answer. */
  later(addMore: () => void): void {
    if (this.isCalm) return;
    this.#animations[0].ready.then(
      () => this.#element.isConnected && addMore(),
      () => {},
    );
  }

  readonly end = (): void => {
    this.#element.remove();
    for (const animation of this.#animations.splice(0)) {
      animation.onfinish = animation.oncancel = null;
      animation.cancel();
    }
    this.onEnd?.();
    this.onEnd = undefined;
  };
}

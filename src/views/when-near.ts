import { noChange, render, type ElementPart } from 'lit';
import { Directive, directive } from 'lit/directive.js';

type Draw = () => unknown;

class WhenNear extends Directive {
  #draw?: Draw;
  #isNear = false;

  render(_draw: Draw, _isNear: boolean): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [draw, isNear]: [Draw, boolean]): unknown {
    this.#isNear ||= isNear;
    if (this.#isNear) render(draw(), element as HTMLElement);
    // The element is not yet in its card.
    else if (!this.#draw) queueMicrotask(() => this.#watch(element as HTMLElement));
    this.#draw = draw;
    return noChange;
  }

  #watch(element: HTMLElement): void {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        this.#isNear = true;
        render(this.#draw!(), element);
      },
      { root: element.closest('.card'), rootMargin: '100%' },
    );
    observer.observe(element);
  }
}

/** Fills an element at once if it `isNear`, and otherwise when its card is scrolled towards it. */
export const whenNear = directive(WhenNear);

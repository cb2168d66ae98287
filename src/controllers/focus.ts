import type { ReactiveController, ReactiveElement } from 'lit';

/** Where the focus belongs, best first. */
const TARGETS = ['.help .card', '.card .primary', '.card', '.cell[tabindex="0"]', '.frame'];
/** When the board turns, the focused element comes to show another cell than the cursor's. */
const WRONG_PLACES = '[inert], [hidden], .cell[tabindex="-1"]';

/** Keeps the focus somewhere useful when the screen changes, but only if it was already inside. */
export class FocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  #wasInside = false;
  #wanted?: string[];

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** After the next drawing, moves the focus to `selector`, or to the heart of the screen. */
  follow(selector?: string): void {
    this.#wanted = selector ? [selector, ...TARGETS] : TARGETS;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#wasInside = this.#isInside;
  }

  hostUpdated(): void {
    const wanted = this.#wanted;
    this.#wanted = undefined;
    if (!this.#wasInside) return;
    const root = this.#host.shadowRoot!;
    const isLost = !this.#isInside || root.activeElement?.closest(WRONG_PLACES);
    if (!wanted && !isLost) return;
    const candidates = (wanted ?? TARGETS).map((selector) =>
      root.querySelector<HTMLElement>(selector),
    );
    // A field to copy from may lie below the fold of its card.
    const target = (wanted === TARGETS && this.#ownersField) || candidates.find(Boolean);
    target?.focus({ preventScroll: !target.matches('textarea') });
  }

  /** The `autofocus` element of a result's slot, such as the first field of a prize form. */
  get #ownersField(): HTMLElement | undefined {
    const slot = this.#host.shadowRoot!.querySelector<HTMLSlotElement>(
      '.card slot:is([name=win], [name=lose])',
    );
    const fields = slot
      ?.assignedElements()
      .flatMap((each) => [each, ...each.querySelectorAll('*')]);
    return (fields as HTMLElement[] | undefined)?.find(
      (each) => each.autofocus && each.getClientRects().length > 0,
    );
  }

  get #isInside(): boolean {
    const { activeElement } = this.#host.getRootNode() as Document | ShadowRoot;
    return this.#host.contains(activeElement ?? null);
  }
}

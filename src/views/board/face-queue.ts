/** The classic boards appear at once. Larger ones take a few frames, and so make no long task. */
export const FACES_A_FRAME = 144;

/**
 * Gives tiles their faces. Where a new board takes several frames, a `drawing` event says when that
 * begins (`detail` is true) and when it has been painted, so that the clock can wait.
 */
export class FaceQueue {
  readonly #grid: Element;
  readonly #waiting = new Map<Element, () => Element>();
  #frame = 0;
  /** Set while a new board is drawn. It still hears the end if the board is taken away. */
  #stage?: Element | null;

  constructor(grid: Element) {
    this.#grid = grid;
  }

  set(tile: Element, makeFace?: () => Element): void {
    if (makeFace) this.#waiting.set(tile, makeFace);
    else this.#waiting.delete(tile);
  }

  clear(): void {
    this.#waiting.clear();
  }

  show(isNewBoard: boolean): void {
    if (this.#waiting.size <= FACES_A_FRAME) return this.#showSome();
    if (!this.#frame) this.#frame = requestAnimationFrame(this.#onFrame);
    // The grid is in the page once this rendering is over.
    if (isNewBoard) queueMicrotask(() => this.#tell(true));
  }

  #showSome(): void {
    for (const [tile, makeFace] of [...this.#waiting].slice(0, FACES_A_FRAME)) {
      const face = makeFace();
      // A tile that has content already is named by it.
      if (tile.firstChild) face.setAttribute('aria-hidden', 'true');
      tile.prepend(face);
      this.#waiting.delete(tile);
    }
  }

  /** The frame after the last faces is the first that knows them to be painted. */
  readonly #onFrame = (): void => {
    const isDone = this.#waiting.size === 0 || !this.#grid.closest('.stage');
    this.#showSome();
    this.#frame = isDone ? 0 : requestAnimationFrame(this.#onFrame);
    if (isDone) this.#tell(false);
  };

  #tell(isDrawing: boolean): void {
    if (isDrawing === !!this.#stage) return;
    const stage = this.#grid.closest('.stage');
    const target = stage ? this.#grid : this.#stage;
    this.#stage = isDrawing ? stage : undefined;
    target?.dispatchEvent(new CustomEvent('drawing', { bubbles: true, detail: isDrawing }));
  }
}

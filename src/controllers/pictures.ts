import type { ReactiveController, ReactiveElement } from 'lit';
import { configError, type ConfigError } from '../settings/read.js';
import type { Hold } from '../session/commands.js';
import type { SessionEvent } from '../session/events.js';
import type { Entry, TileFace } from '../tiles/face.js';
import type { RoundFaces } from '../views/round-faces.js';

/** How long the round waits with no picture arriving before it gives the rest up. */
const STALL_SECONDS = 8;
/** So many of the owner's pictures are fetched on the start screen: a usual round's worth. */
const CHECKED_EARLY = 36;

const sourcesOf = (faces: TileFace[]): Set<string> =>
  new Set(faces.flatMap(({ src }) => src ?? []));

/** Loads the owner's pictures for a round before its clock starts, and reports each that fails. */
export class PicturesController implements ReactiveController {
  /** The addresses that show their name in place of a picture. A new set for each change. */
  failed: ReadonlySet<string> = new Set();
  readonly #host: ReactiveElement;
  readonly #hold: (reason: Hold, isHeld: boolean) => void;
  readonly #report: (error: ConfigError) => void;
  /** Held so that the browser keeps them ready for the tiles. */
  #loaded = new Map<string, HTMLImageElement>();
  readonly #loading = new Map<string, HTMLImageElement>();
  readonly #checked = new Set<string>();
  readonly #reported = new Set<string>();
  #total = 0;
  #stallTimer?: ReturnType<typeof setTimeout>;

  constructor(
    host: ReactiveElement,
    hold: (reason: Hold, isHeld: boolean) => void,
    report: (error: ConfigError) => void,
  ) {
    this.#host = host;
    this.#hold = hold;
    this.#report = report;
    host.addController(this);
  }

  get progress(): { count: number; total: number } | undefined {
    const total = this.#total;
    return this.#loading.size > 0 ? { count: total - this.#loading.size, total } : undefined;
  }

  /** The board says when it begins to draw over several frames, and when it has finished. */
  hostConnected(): void {
    this.#host.renderRoot.addEventListener('drawing', this.#onDrawing);
  }

  hostDisconnected(): void {
    if (!this.#host.isConnected) this.#stop();
  }

  /** Tries the owner's pictures ahead of Start, so that they hear of a broken one at once. */
  check(entries: Entry[]): void {
    for (const src of [...sourcesOf(entries.flatMap(({ faces }) => faces))].slice(
      0,
      CHECKED_EARLY,
    )) {
      if (this.#checked.has(src)) continue;
      this.#checked.add(src);
      const image = this.#host.ownerDocument.createElement('img');
      image.onerror = () => this.#fail(src, 'a picture that loads');
      image.src = src;
    }
  }

  /** `faces` are those of the round in hand. */
  follow(events: SessionEvent[], faces: RoundFaces, isPlaying: boolean): void {
    const isDeal = events.some(({ type }) => type === 'dealt');
    if (isDeal && this.failed.size > 0) this.failed = new Set();
    if (isDeal || events.some(({ type }) => type === 'status'))
      this.#load(sourcesOf([...faces.values()].flat()), isPlaying);
  }

  readonly #onDrawing = (event: Event): void => {
    // It comes in the middle of a render.
    queueMicrotask(() => this.#hold('drawing', (event as CustomEvent<boolean>).detail));
  };

  #fail(src: string, expected: string): void {
    this.failed = new Set([...this.failed, src]);
    if (!this.#reported.has(src)) this.#report(configError('tiles', src, expected));
    this.#reported.add(src);
    this.#host.requestUpdate();
  }

  #load(sources: Set<string>, isPlaying: boolean): void {
    this.#stop();
    this.#total = sources.size;
    this.#loaded = new Map([...this.#loaded].filter(([src]) => sources.has(src)));
    for (const src of isPlaying ? sources : []) {
      if (this.#loaded.has(src) || this.failed.has(src)) continue;
      const image = this.#host.ownerDocument.createElement('img');
      image.onload = () => this.#finish(src);
      image.onerror = () => this.#finish(src, 'a picture that loads');
      this.#loading.set(src, image);
      image.src = src;
    }
    this.#carryOn();
  }

  #finish(src: string, expected?: string): void {
    const image = this.#loading.get(src)!;
    image.onload = image.onerror = null;
    this.#loading.delete(src);
    if (expected) this.#fail(src, expected);
    else this.#loaded.set(src, image);
    this.#carryOn();
  }

  #carryOn(): void {
    const isLoading = this.#loading.size > 0;
    clearTimeout(this.#stallTimer);
    if (isLoading) this.#stallTimer = setTimeout(() => this.#giveUp(), STALL_SECONDS * 1000);
    this.#hold('pictures', isLoading);
    this.#host.requestUpdate();
  }

  #giveUp(): void {
    const expected = `a picture that arrives within ${STALL_SECONDS} seconds`;
    for (const src of [...this.#loading.keys()]) this.#finish(src, expected);
  }

  #stop(): void {
    clearTimeout(this.#stallTimer);
    for (const image of this.#loading.values()) image.onload = image.onerror = null;
    this.#loading.clear();
  }
}

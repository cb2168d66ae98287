import type { ReactiveController, ReactiveElement } from 'lit';
import { configError, type ConfigError } from '../settings/read.js';
import type { SessionEvent } from '../session/events.js';
import type { Entry } from '../tiles/face.js';

/** How long the round waits with no picture arriving before it gives the rest up. */
const STALL_SECONDS = 8;

/** Loads the owner's pictures for a round before its clock starts. */
export class PicturesController implements ReactiveController {
  /** The addresses that show their name in place of a picture. A new set for each change. */
  failed: ReadonlySet<string> = new Set();
  readonly #host: ReactiveElement;
  readonly #hold: (isHeld: boolean) => void;
  readonly #report: (error: ConfigError) => void;
  /** Held so that the browser keeps them ready for the tiles. */
  #loaded = new Map<string, HTMLImageElement>();
  readonly #loading = new Map<string, HTMLImageElement>();
  #total = 0;
  #stallTimer?: ReturnType<typeof setTimeout>;

  constructor(
    host: ReactiveElement,
    hold: (isHeld: boolean) => void,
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

  hostDisconnected(): void {
    if (!this.#host.isConnected) this.#stop();
  }

  /** `entries` are those of the round in hand. */
  follow(events: SessionEvent[], entries: Entry[] | undefined, isPlaying: boolean): void {
    const isDeal = events.some(({ type }) => type === 'dealt');
    if (isDeal) this.failed = new Set();
    if (isDeal || events.some(({ type }) => type === 'status')) this.#load(entries, isPlaying);
  }

  #load(entries: Entry[] | undefined, isPlaying: boolean): void {
    this.#stop();
    const faces = entries?.flatMap((entry) => entry.faces) ?? [];
    const sources = new Set(faces.flatMap(({ src }) => src ?? []));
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
    if (expected) {
      this.failed = new Set([...this.failed, src]);
      this.#report(configError('tiles', src, expected));
    } else this.#loaded.set(src, image);
    this.#carryOn();
  }

  #carryOn(): void {
    const isLoading = this.#loading.size > 0;
    clearTimeout(this.#stallTimer);
    if (isLoading) this.#stallTimer = setTimeout(() => this.#giveUp(), STALL_SECONDS * 1000);
    this.#hold(isLoading);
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

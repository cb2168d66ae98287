import type { ReactiveController, ReactiveElement } from 'lit';
import type { Command } from '../session/commands.js';
import { isScrolledAway, isShown, lineage } from '../page/sight.js';

type Host = ReactiveElement & {
  readonly status: string;
  readonly elapsed: number;
  readonly autostart?: unknown;
};

/** With less of it than this in view, the game is out of view. */
const LEAST_SHARE = 0.01;
/** Less of a side than both of these is only an edge, such as that of a next slide that peeks in. */
const EDGE_SHARE = 0.25;
const EDGE_PIXELS = { width: 300, height: 120 };
/** How long a panel may take to appear after `start()`, and how often `autostart` looks again. */
const RECHECK_MS = 400;
/** These follow a change of style that no attribute shows. */
const PAGE_EVENTS = ['transitionend', 'animationend', 'change', 'hashchange'];

function isEdge(entry: IntersectionObserverEntry, side: 'width' | 'height'): boolean {
  const { intersectionRect, boundingClientRect } = entry;
  return (
    intersectionRect[side] < Math.min(boundingClientRect[side] * EDGE_SHARE, EDGE_PIXELS[side])
  );
}

/**
 * Pauses the game when it cannot be seen, and tells when it can. No observer reports `visibility`
 * or `opacity`, so it looks whenever the page may have changed them, and at each tick of the clock.
 */
export class VisibilityController implements ReactiveController {
  /** False until the browser's first word on whether the game is in view has been acted on. */
  hasLooked = false;
  readonly #host: Host;
  readonly #send: (command: Command) => boolean;
  readonly #onSeen: () => void;
  #isInView = false;
  /** Scrolled nearly away: a round plays on, but none starts by itself. */
  #isNearlyAway = false;
  #hasStarted = false;
  #status?: string;
  #second?: number;
  /** Since the status last changed, or the game came into view. */
  #wasSeen = false;
  #wasPlaying = false;
  #timer?: ReturnType<typeof setTimeout>;
  #page?: Document;
  #frame?: Element;
  readonly #ancestors = new MutationObserver(() => this.#check());
  readonly #viewport = new IntersectionObserver(
    (entries) => {
      const wasInView = this.#isInView;
      const entry = entries[entries.length - 1];
      this.#isInView = entry.intersectionRatio >= LEAST_SHARE && !isEdge(entry, 'width');
      this.#isNearlyAway = isEdge(entry, 'height');
      if (wasInView && !this.#isInView) this.#vanish();
      if (!wasInView) this.#wasSeen = false;
      this.#check('report');
      if (!this.hasLooked) this.#host.requestUpdate();
      this.hasLooked = true;
    },
    { threshold: [LEAST_SHARE, 0.05, 0.1, 0.2, 0.3, 0.5] },
  );

  constructor(host: Host, send: (command: Command) => boolean, onSeen: () => void) {
    this.#host = host;
    this.#send = send;
    this.#onSeen = onSeen;
    host.addController(this);
  }

  /** Whether the clock may run. A page may call `start()` just before it shows the game. */
  get isPresent(): boolean {
    return this.#host.isConnected && this.#host.ownerDocument.visibilityState !== 'hidden';
  }

  get #isSeen(): boolean {
    if (this.#isNearlyAway && this.#host.status !== 'playing') return false;
    return this.isPresent && this.#isInView && isShown(this.#host, this.#frame!);
  }

  /**
   * Has `onSeen` called if the next frame shows the start screen. The last report will not do:
   * a script may have moved the game since, as a carousel does when it sets itself up.
   */
  lookAgain(): void {
    if (!this.#frame || !this.#host.isConnected || this.#host.status !== 'ready') return;
    this.#wasSeen = false;
    this.#viewport.takeRecords();
    this.#viewport.unobserve(this.#frame);
    this.#viewport.observe(this.#frame);
  }

  hostConnected(): void {
    this.#page = this.#host.ownerDocument;
    this.#listen('addEventListener');
    for (const each of lineage(this.#host)) this.#ancestors.observe(each, { attributes: true });
    this.#host.requestUpdate();
    if (this.#wasPlaying) this.#send({ type: 'resume' });
  }

  /** Before the drawing, the layout is still the one that the browser has already worked out. */
  hostUpdate(): void {
    // Looking costs more than a move should, so in play it is done about once a second.
    const second = Math.floor(this.#host.elapsed);
    const isFresh =
      this.#wasSeen &&
      this.#status === 'playing' &&
      this.#host.status === 'playing' &&
      second === this.#second;
    this.#second = second;
    if (this.#frame && !isFresh) this.#check();
  }

  /** Watches the frame rather than the element, which full screen leaves behind in the page. */
  hostUpdated(): void {
    this.#frame = this.#host.renderRoot.querySelector('.frame')!;
    if (this.#host.isConnected) this.#viewport.observe(this.#frame);
  }

  hostDisconnected(): void {
    this.#viewport.disconnect();
    this.#ancestors.disconnect();
    this.#listen('removeEventListener');
    this.#stopTimer();
    // In a move made by one call, the element is already in its new place.
    if (this.#host.isConnected) return;
    // Frameworks move an element by taking it out and putting it straight back.
    this.#wasPlaying = this.#send({ type: 'pause' });
    queueMicrotask(() => (this.#wasPlaying = false));
  }

  #listen(method: 'addEventListener' | 'removeEventListener'): void {
    this.#page?.[method]('visibilitychange', this.#onVisibilityChange);
    for (const type of PAGE_EVENTS)
      this.#page?.defaultView?.[method](type, this.#onPageEvent, true);
  }

  readonly #onVisibilityChange = (): void => {
    this.#check();
    if (this.isPresent) this.#send({ type: 'look' });
  };

  readonly #onPageEvent = (): void => this.#check();

  /** `late`: the game was hidden a moment ago too, so it is not merely about to appear. */
  #check(cause?: 'report' | 'late'): void {
    const { status, autostart } = this.#host;
    const isPlaying = status === 'playing';
    this.#hasStarted ||= status !== 'ready';
    this.#wasSeen &&= status === this.#status;
    this.#status = status;
    const isWatched = isPlaying || (!!autostart && !this.#hasStarted);
    if (!isWatched) {
      this.#stopTimer();
      if (status !== 'ready' || this.#wasSeen) return;
    }
    if (this.#isSeen) {
      this.#stopTimer();
      this.#wasSeen = true;
      if (cause === 'report') this.#onSeen();
      else this.lookAgain();
    } else if (!isPlaying) {
      if (isWatched && this.isPresent && this.#isInView) this.#checkLater();
    } else if (!this.isPresent) {
      this.#send({ type: 'pause' });
    } else if (this.#wasSeen) {
      this.#vanish();
    } else if (this.#isInView || (this.#frame && !isScrolledAway(this.#frame))) {
      if (cause === 'late') this.#vanish();
      else this.#checkLater('late');
    }
  }

  #checkLater(cause?: 'late'): void {
    this.#timer ??= setTimeout(() => {
      this.#stopTimer();
      this.#check(cause);
    }, RECHECK_MS);
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #vanish(): void {
    this.#send({ type: 'pause' });
    // A hidden element that keeps the full screen leaves the whole page deaf to clicks.
    if (this.#host.shadowRoot!.fullscreenElement) void this.#page!.exitFullscreen();
  }
}

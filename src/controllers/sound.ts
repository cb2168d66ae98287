import type { ReactiveController, ReactiveElement } from 'lit';
import type { SessionEvent } from '../session/events.js';

/** Notes in semitones from the A above middle C, the seconds between them, and the timbre. */
type Cue = [notes: number[], step: number, wave?: OscillatorType];

const TICKING_SECONDS = 10;
const VOLUME = 0.14;

const CUES = {
  selected: [[10], 0.03],
  matched: [[7, 14], 0.06],
  different: [[-10, -13], 0.08],
  blocked: [[-17, -17, -17], 0.05, 'square'],
  hint: [[19, 15, 22], 0.06, 'sine'],
  shuffle: [[3, 10, 5, 12, 7], 0.04],
  undo: [[10, 3], 0.06],
  bomb: [[-20, -27, -32], 0.06, 'sawtooth'],
  freeze: [[27, 22, 31], 0.08, 'sine'],
  tick: [[15], 0.02, 'sine'],
  won: [[3, 7, 10, 15, 19], 0.1],
  lost: [[3, 0, -4, -9], 0.15],
} satisfies Record<string, Cue>;

/** Short cues, synthesised as they are needed. */
export class SoundController implements ReactiveController {
  readonly #isOn: () => boolean;
  #context?: AudioContext;
  #hadGesture = false;

  constructor(host: ReactiveElement, isOn: () => boolean) {
    this.#isOn = isOn;
    host.addController(this);
    for (const type of ['click', 'keydown']) {
      host.addEventListener(type, (event) => (this.#hadGesture ||= event.isTrusted), true);
    }
  }

  hostDisconnected(): void {
    this.#context?.close().catch(() => {});
    this.#context = undefined;
  }

  follow(events: SessionEvent[]): void {
    for (const event of events) this.#hear(event);
  }

  #play(name: keyof typeof CUES, semitonesUp = 0): void {
    const context = this.#isOn() && this.#openContext();
    if (!context) return;
    const [notes, step, wave = 'triangle']: Cue = CUES[name];
    notes.forEach((note, index) => {
      const start = context.currentTime + index * step;
      const end = start + 2.5 * step;
      const tone = context.createOscillator();
      const volume = context.createGain();
      tone.connect(volume).connect(context.destination);
      tone.type = wave;
      tone.frequency.value = 440 * 2 ** ((note + semitonesUp) / 12);
      volume.gain.setValueAtTime(VOLUME, start);
      volume.gain.exponentialRampToValueAtTime(0.001, end);
      tone.start(start);
      tone.stop(end);
    });
  }

  /** Browsers want a gesture before any audio, and iOS stops it again for a phone call. */
  #openContext(): AudioContext | undefined {
    const isAllowed = this.#hadGesture || navigator.userActivation?.isActive;
    if (isAllowed && typeof AudioContext === 'function') this.#context ??= new AudioContext();
    if (this.#context?.state !== 'running') this.#context?.resume().catch(() => {});
    return this.#context;
  }

  #hear(event: SessionEvent): void {
    const { type } = event;
    if (type === 'selected' || type === 'deselected') this.#play('selected');
    else if (type === 'refused') this.#play(event.reason);
    else if (type === 'powerup') this.#play(event.name);
    else if (type === 'removed' && event.path) this.#play('matched', Math.min(event.streak, 12));
    else if (type === 'dead-end') this.#play(event.reshuffled ? 'shuffle' : 'blocked');
    else if (type === 'ended') this.#play(event.status);
    else if (type === 'chose' && event.choices.sound) this.#play('matched');
    else if (
      type === 'tick' &&
      !event.isFrozen &&
      (event.timeLeft ?? Infinity) <= TICKING_SECONDS
    ) {
      this.#play(type);
    }
  }
}

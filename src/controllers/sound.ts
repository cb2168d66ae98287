import type { ReactiveController, ReactiveElement } from 'lit';
import type { SessionEvent } from '../session/events.js';
import { isMilestone } from '../views/board/effects.js';
import { isHurried } from '../views/hud/header.js';
import { CUES, matchCue, starsCue, type Cue } from '../feedback/cues.js';
import { Streak } from '../feedback/streak.js';

const MIDDLE_C = 261.63;
const VOLUME = 0.13;
const SILENCE = 0.0005;
/** A note that starts at full strength clicks. */
const ATTACK_SECONDS = 0.005;
const VERY_LAST_SECONDS = 3;

/** Short cues, synthesised as they are needed. */
export class SoundController implements ReactiveController {
  readonly #isOn: () => boolean;
  readonly #streak = new Streak();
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
    this.hush();
  }

  /** Ends the notes that still ring. */
  hush(): void {
    this.#context?.close().catch(() => {});
    this.#context = undefined;
  }

  follow(events: SessionEvent[]): void {
    for (const event of events) this.#hear(event);
  }

  #play([notes, step, ring, voice]: Cue, delay = 0): void {
    const context = this.#isOn() && this.#openContext();
    if (!context) return;
    notes.forEach((note, index) => {
      const start = context.currentTime + delay + index * step;
      for (const [multiple, loudness, share] of voice) {
        const end = start + ring * share;
        const tone = context.createOscillator();
        const volume = context.createGain();
        tone.connect(volume).connect(context.destination);
        tone.frequency.value = MIDDLE_C * 2 ** (note / 12) * multiple;
        volume.gain.setValueAtTime(SILENCE, start);
        volume.gain.exponentialRampToValueAtTime(VOLUME * loudness, start + ATTACK_SECONDS);
        volume.gain.exponentialRampToValueAtTime(SILENCE, end);
        tone.start(start);
        tone.stop(end);
      }
    });
  }

  /** Browsers want a gesture before any audio, and iOS stops it again for a phone call. */
  #openContext(): AudioContext | undefined {
    const isAllowed = this.#hadGesture || navigator.userActivation?.isActive;
    if (isAllowed && typeof AudioContext === 'function') this.#context ??= new AudioContext();
    if (this.#context?.state !== 'running') this.#context?.resume().catch(() => {});
    return this.#context;
  }

  /** The delays keep each sound with what is seen. */
  #hear(event: SessionEvent): void {
    const streak = this.#streak.after(event);
    switch (event.type) {
      case 'dealt':
      case 'selected':
      case 'deselected':
      case 'iced':
        return this.#play(CUES[event.type]);
      case 'aimed':
        return this.#play(event.isAiming ? CUES.aimed : CUES.deselected);
      case 'refused':
        return this.#play(CUES[event.reason]);
      case 'powerup':
        return this.#play(CUES[event.name], event.name === 'bomb' ? 0.1 : 0);
      case 'removed':
        if (event.path) this.#play(matchCue(streak));
        if (isMilestone(streak)) this.#play(CUES.milestone, 0.2);
        if (event.secondsGained) this.#play(CUES.gained, 0.25);
        if (event.melted.length > 0) this.#play(CUES.melted, 0.19);
        if (event.crumbled.length > 0) this.#play(CUES.crumbled, 0.38);
        return;
      case 'dead-end':
        return this.#play(event.reshuffled ? CUES.shuffle : CUES.blocked, 0.2);
      case 'ended':
        this.#play(CUES[event.status], 0.15);
        if (event.stars) this.#play(starsCue(event.stars), 0.7);
        return;
      case 'granted':
        return this.#play(CUES.gained);
      case 'complete':
        return this.#play(CUES.complete, 0.8);
      case 'chose':
        if (event.choices.sound) this.#play(matchCue(1));
        return;
      case 'tick':
        if (event.isFrozen || !isHurried(event)) return;
        return this.#play(event.timeLeft! > VERY_LAST_SECONDS ? CUES.tick : CUES.hurry);
    }
  }
}

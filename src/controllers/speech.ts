import type { ReactiveController, ReactiveElement } from 'lit';
import type { SessionEvent } from '../session/events.js';
import type { Speak } from '../settings/readers.js';
import { voiceFor } from '../tiles/voices.js';
import { bareWord } from '../tiles/wording.js';
import { faceOf } from '../views/board/faces.js';
import type { RoundFace, RoundFaces } from '../views/round-faces.js';

/** Of a large board's clips, so many are fetched ahead. */
const MOST_PRELOADED = 40;
/** A clip that is later than this would seem to belong to another tile. */
const LATEST_MS = 2000;

/** The tile that was picked last, as its face and its copy. */
function pickedTile(event: SessionEvent): [face: number, copy: number] | undefined {
  if (event.type === 'selected') return [event.face, event.copy];
  return event.type === 'refused' || (event.type === 'removed' && event.path)
    ? [event.faces[1], event.copies[1]]
    : undefined;
}

/** Says the face that is picked: by its clip, or by a voice of its language. Play never waits. */
export class SpeechController implements ReactiveController {
  readonly #host: ReactiveElement;
  #clips = new Map<string, HTMLAudioElement>();
  #playing?: HTMLAudioElement;
  #isSpeaking = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostDisconnected(): void {
    this.hush();
  }

  /** `speak` is undefined when the player has turned speech off, or the page has muted the game. */
  follow(events: SessionEvent[], faces: RoundFaces, speak: Speak | undefined): void {
    for (const event of events) {
      const isLeft =
        event.type === 'status' && (event.status === 'paused' || event.status === 'ready');
      if (!speak || isLeft) this.hush();
      else if (event.type === 'dealt') this.#prepare([...faces.values()].flat(), speak);
      const tile = pickedTile(event);
      if (speak && tile) this.#say(faceOf(tile[0], { faces }, tile[1]), speak);
    }
  }

  #prepare(faces: RoundFace[], speak: Speak): void {
    this.#clips = new Map();
    for (const audio of faces.flatMap(({ audio }) => audio ?? []).slice(0, MOST_PRELOADED))
      this.#clipOf(audio);
    // Some browsers list their voices only a while after they are first asked.
    if (speak !== 'off') window.speechSynthesis?.getVoices();
  }

  #clipOf(src: string): HTMLAudioElement {
    if (!this.#clips.has(src)) {
      const clip = this.#host.ownerDocument.createElement('audio');
      this.#clips.set(src, Object.assign(clip, { preload: 'auto', src }));
    }
    return this.#clips.get(src)!;
  }

  #say(face: RoundFace, speak: Speak): void {
    const isNamed = speak === 'both' || speak === (face.side ? 'second' : 'first');
    if (face.audio) this.#play(this.#clipOf(face.audio), () => isNamed && this.#readOut(face));
    else if (isNamed) this.#readOut(face);
  }

  #play(clip: HTMLAudioElement, onFailure: () => unknown): void {
    this.hush();
    this.#playing = clip;
    const askedAt = performance.now();
    clip.currentTime = 0;
    clip.play().then(
      () => performance.now() - askedAt > LATEST_MS && clip.pause(),
      () => this.#playing === clip && clip.error && onFailure(),
    );
  }

  #readOut({ name, lang, src, drawing }: RoundFace): void {
    const voice =
      lang && !src && !drawing && voiceFor(lang, window.speechSynthesis?.getVoices() ?? []);
    if (!voice) return;
    this.hush();
    this.#isSpeaking = true;
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(bareWord(name)), { voice, lang: voice.lang }),
    );
  }

  hush(): void {
    this.#playing?.pause();
    // The page may be speaking too, and `cancel` would stop that.
    if (this.#isSpeaking) speechSynthesis.cancel();
    this.#playing = undefined;
    this.#isSpeaking = false;
  }
}

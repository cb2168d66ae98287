import type { TemplateResult } from 'lit';
import { AnimationController } from './controllers/animation.js';
import { ChallengeLinkController } from './controllers/challenge-link.js';
import { ChildrenController } from './controllers/children.js';
import { ClickGuard } from './controllers/click-guard.js';
import { ClockController, today } from './controllers/clock.js';
import { InputController } from './controllers/input.js';
import { LanguageController } from './controllers/language.js';
import { PacksController } from './controllers/packs.js';
import { PicturesController } from './controllers/pictures.js';
import { SetupController } from './controllers/setup.js';
import { SizeController } from './controllers/size.js';
import { SoundController } from './controllers/sound.js';
import { SpeechController } from './controllers/speech.js';
import { StatusLineController } from './controllers/status-line.js';
import { TapsController } from './controllers/taps.js';
import { VisibilityController } from './controllers/visibility.js';
import { Waits } from './controllers/waits.js';
import type { MessageKey } from './i18n/messages.js';
import type { LianLianKan } from './lian-lian-kan.js';
import { EventQueue, toPageEvents } from './page/events.js';
import { Switches } from './page/switches.js';
import { challengeFor } from './plans/challenge.js';
import type { Setup } from './plans/plan.js';
import type { Command } from './session/commands.js';
import type { SessionEvent } from './session/events.js';
import type { Player } from './session/player.js';
import { Session } from './session/session.js';
import { overruledChoices, type SettingName, type Settings } from './settings/settings.js';
import type { SettingsStore } from './settings/store.js';
import { frame } from './views/frame.js';
import { message } from './views/hud/narration.js';
import { lookCss } from './views/look.js';
import { present, rewardOf } from './views/present.js';
import { contextMaker } from './views/render-context.js';
import type { RenderContext, ViewState } from './views/state.js';

/** Whoever leaves a round that is out of time has lost it. */
const LEAVING: Command['type'][] = ['start', 'exit', 'give-up'];

/** Connects an element's session to its controllers: commands go in, and their events are followed. */
export class Driver {
  readonly session: Session = new Session({
    store: () => localStorage,
    now: () => performance.now(),
    today,
    isPresent: () => this.#visibility.isPresent,
  });
  readonly #host: LianLianKan;
  readonly #settings: SettingsStore;
  readonly #contextFor = contextMaker((plan, faces) => this.#size.fit(plan, faces));
  readonly #switches = new Switches();
  readonly #pageEvents: EventQueue;
  readonly #children: ChildrenController;
  readonly #setup: SetupController;
  readonly #language: LanguageController;
  readonly #size: SizeController;
  readonly #visibility: VisibilityController;
  readonly #clock: ClockController;
  readonly #statusLine: StatusLineController;
  readonly #sound: SoundController;
  readonly #pictures: PicturesController;
  readonly #link: ChallengeLinkController;
  readonly #waits: Waits;
  readonly #input: InputController;
  readonly #speech: SpeechController;
  readonly #animation: AnimationController;

  readonly send = (command: Command): boolean => {
    // So that `rows = 6; start()` deals six rows.
    this.applySettings();
    return this.#setup.isSetUp && this.#run(command);
  };

  constructor(host: LianLianKan, settings: SettingsStore, adoptLook: (css: string) => void) {
    const { send, session } = this;
    const say = (key?: MessageKey): void => this.#statusLine.say({ shown: key && message(key) });
    this.#host = host;
    this.#settings = settings;
    this.#pageEvents = new EventQueue(host);
    this.#children = new ChildrenController(host, () => this.applySettings());
    this.#setup = new SetupController(settings, this.#children, {
      configure: (...changes) => this.#configure(...changes),
      onApplied: (changed) => {
        adoptLook(lookCss(this.#values));
        this.#onApplied(changed);
      },
      fire: (events) => this.#pageEvents.fire(events),
    });
    this.#language = new LanguageController(host, () => this.#values);
    this.#size = new SizeController(host);
    this.#visibility = new VisibilityController(host, send, () => this.#onSeen());
    this.#clock = new ClockController(host, () => send({ type: 'tick' }));
    this.#statusLine = new StatusLineController(host, () => this.#warning);
    this.#sound = new SoundController(host, () => this.isSoundOn && !this.#values.muted);
    this.#pictures = new PicturesController(
      host,
      (reason, isHeld) => this.#run({ type: 'hold', reason, isHeld }),
      (error) => settings.report(error),
    );
    this.#link = new ChallengeLinkController(host, {
      isSharing: () => this.#children.isParsed && this.#setup.isSetUp && !!this.#values.share,
      isInvited: () => !!session.view.invitation,
      take: (record) => {
        this.#statusLine.renewWarning();
        const challenge = challengeFor(this.#setup.current, record);
        return !!challenge && this.#run({ type: 'invite', challenge });
      },
    });
    this.#waits = new Waits(host, {
      send,
      isWaiting: () => session.view.isWaiting,
      say,
    });
    this.#input = new InputController(host, {
      send,
      say,
      hold: (isHeld) => this.#run({ type: 'hold', reason: 'dialog', isHeld }),
      start: (intent) => this.#waits.start(intent),
      stake: (type, intent) => session.stake(type, intent),
      state: () => this.#state,
    });
    this.#speech = new SpeechController(host);
    this.#animation = new AnimationController(host, () => this.#context);
    new ClickGuard(host);
    new TapsController(host, () => send({ type: 'deselect' }));
    const needs = () => ({ lang: this.#language.tag, settings: this.#values });
    new PacksController(host, needs, () => settings.rereadRefused());
  }

  /** On the start screen, it already shows the settings that wait for the end of their batch. */
  get upcoming(): ReturnType<Player['under']> {
    return this.session.player.under(this.#setup.current);
  }

  get isSoundOn(): boolean {
    return this.session.player.position.choices.sound ?? this.#values.sound ?? false;
  }

  applySettings(): void {
    this.#setup.apply();
  }

  /** A page that asks for the save has set all that it means to, even if it is still loading. */
  openSave(): void {
    this.#children.isParsed = true;
    this.applySettings();
  }

  render(): TemplateResult {
    return frame(this.#state, this.#input);
  }

  #configure(setup: Setup, storageKey: string | undefined, changed: SettingName[]): void {
    const reward = rewardOf(this.#values) && { after: this.#values.winAfter };
    const overruled = overruledChoices(changed);
    this.#run({ type: 'configure', setup, storageKey, reward, overruled });
    this.#link.offer();
  }

  #onApplied(changed: SettingName[]): void {
    if (changed.includes('skin')) this.#size.measureAgain();
    if (this.#values.muted) for (const voice of [this.#sound, this.#speech]) voice.hush();
    if (!this.#setup.isSetUp) this.#run({ type: 'exit' });
    this.#visibility.lookAgain();
  }

  #run(command: Command): boolean {
    const { session } = this;
    const isLeft = LEAVING.includes(command.type) && session.round?.isOutOfTime;
    const hasLost = !!isLeft && this.#run({ type: 'time-up' });
    const { acted, events } = session.run(command);
    const isPlayers = 'byPlayer' in command && command.byPlayer;
    if (isPlayers) this.#statusLine.dismissWarning();
    this.#follow(events);
    // A menu or a question closes a moment before its choice is carried out, which is no play.
    if (command.type === 'hold' && !command.isHeld) queueMicrotask(() => this.#tellSwitches());
    else this.#tellSwitches();
    // At once: a smooth scroll would move the tiles under the first taps, with the clock running.
    if (isPlayers && session.status === 'playing')
      this.#host.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    return acted || hasLost;
  }

  /** All that follows a command, in order. The page comes last, and finds the rest up to date. */
  #follow(events: SessionEvent[]): void {
    const { session } = this;
    const { view } = session;
    const { status, round, choices } = view;
    const { plan, faces } = this.#context;
    const { speak = 'off', muted } = this.#values;
    this.#pictures.follow(events, faces, status === 'playing');
    this.#input.follow(events, plan);
    this.#clock.runFor(session.isClockRunning ? session.round!.game : undefined);
    this.#statusLine.follow(events, view);
    this.#sound.follow(events);
    this.#speech.follow(events, faces, muted || choices.speech === false ? undefined : speak);
    this.#animation.follow(events, !this.#visibility.hasLooked);
    this.#host.requestUpdate();
    this.#pageEvents.fire(events.flatMap((event) => toPageEvents(event, round, faces)));
    if (!events.some(({ type }) => type === 'time-up')) return;
    this.#tellSwitches();
    this.#pageEvents.fire([() => this.#waits.timeUp()]);
  }

  #tellSwitches(): void {
    const { isSoundOn, session } = this;
    this.#pageEvents.fire(this.#switches.changes({ isRunning: session.isLive, isSoundOn }));
  }

  #onSeen(): void {
    const { status, setup } = this.session.view;
    if (!this.#children.isParsed || status !== 'ready') return;
    if (this.#startsWhenSeen) this.#host.start();
    else this.#pictures.check(setup.entries ?? []);
  }

  get #values(): Settings {
    return this.#settings.values;
  }

  get #startsWhenSeen(): boolean {
    const { hasPlayed, course } = this.session.player;
    return !!this.#values.autostart && !hasPlayed && !course.result?.isComplete;
  }

  get #warning(): MessageKey | undefined {
    if (this.#link.isRefused) return 'badLink';
    const { upset } = this.session.view;
    if (upset !== 'roundGone') return upset;
    // The round is not gone if it is that of another game on the page, which shares the key.
    const games = [...this.#host.ownerDocument.querySelectorAll<LianLianKan>(this.#host.localName)];
    return games.some((game) => game !== this.#host && game.storageKey === this.#values.storageKey)
      ? undefined
      : upset;
  }

  get #context(): RenderContext {
    return this.#contextFor(this.session.view, this.#values, {
      texts: this.#language.texts,
      pageLang: this.#language.tag,
      failedPictures: this.#pictures.failed,
    });
  }

  get #state(): ViewState {
    const context = this.#context;
    const { cursor, isMenuOpen, sheet, isFullscreen, question, unshared } = this.#input;
    return present(this.session.view, this.#values, context, {
      cursor,
      isMenuOpen,
      sheet,
      isSetUp: this.#setup.isSetUp,
      isFullscreen,
      question,
      unshared,
      isSoundOn: this.isSoundOn,
      mayStartAtOnce: this.#startsWhenSeen && !this.#visibility.hasLooked,
      loading: this.#pictures.progress,
      statusLine: this.#statusLine.worded(context),
      address: this.#host.ownerDocument.URL,
      baseAddress: this.#host.baseURI,
    });
  }
}

import type { CSSResultGroup, TemplateResult } from 'lit';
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
import type { Game } from './engine/game.js';
import { copyJson } from './engine/json.js';
import { obstaclesOf } from './engine/layout.js';
import type { Rules } from './engine/options.js';
import type { Obstacles, Remaining } from './engine/types.js';
import type { LessonResult, Listening, Status } from './events.js';
import { addLanguage } from './i18n/languages.js';
import type { MessageKey, MessageOverrides } from './i18n/messages.js';
import { EventQueue, toPageEvents } from './page/events.js';
import { challengeFor } from './plans/challenge.js';
import type { Command } from './session/commands.js';
import type { SessionEvent } from './session/events.js';
import { OPEN_SEED } from './plans/seeds.js';
import type { Plan } from './plans/plan.js';
import { Session } from './session/session.js';
import { SettingsElement } from './settings-element.js';
import type { ModeName } from './settings/modes.js';
import { overruledChoices } from './settings/settings.js';
import { addTileSet, type SetKind } from './tiles/tile-sets.js';
import { frame } from './views/frame.js';
import { message } from './views/hud/narration.js';
import { lookCss } from './views/look.js';
import { present, rewardOf } from './views/present.js';
import { contextMaker } from './views/render-context.js';
import type { RenderContext, ViewState } from './views/state.js';
import { STYLES } from './views/styles.js';

/**
 * The tile game Lian Lian Kan: remove pairs of equal tiles joined by at most three straight lines.
 *
 * @tag lian-lian-kan
 *
 * @fires {CustomEvent<ScoreDetail>} score - A pair went, or came back. `{score, points, pairsLeft, tiles}`; `points` is negative for an undo.
 * @fires {CustomEvent<WinDetail>} win - The board is clear. `{score, roundScore, round, elapsed, timeLimit, record}`
 * @fires {CustomEvent<LoseDetail>} lose - The round is lost. As `win`, and `reason`: `time` or `gave-up`.
 * @fires {CustomEvent<MismatchDetail>} mismatch - A pair was refused. `{reason, tiles}`; `reason` is `different` or `blocked`.
 * @fires {CustomEvent<PickDetail>} pick - A tile became the selection. `{tile}`, as one of `tiles`.
 * @fires {CustomEvent<LessonResult>} complete - The lesson ended, after its last `win`. The detail is `result`.
 * @fires {CustomEvent<PowerUpDetail>} powerup - A power-up was spent. `{name, remaining}`; `remaining` is its uses left, or `unlimited`.
 * @fires {CustomEvent<StateChangeDetail>} statechange - `status` changed. `{status, previous}`
 * @fires {CustomEvent<ConfigError>} configerror - A value was refused, or a picture failed. `{attribute, value, message}`
 * @fires {CustomEvent<null>} beforestart - The player, not `start()`, is beginning a round. Cancel it to fetch a seed, then call `start()`.
 * @fires {CustomEvent<null>} savechange - With `storage-key`, there is something new for `exportSave()`: at once after a result, a pause or a choice, and at most every ten seconds in play.
 *
 * @slot logo - Shown in the header, and above the title on the start screen. It replaces the `logo` attribute.
 * @slot intro - Replaces the picture, title and tagline of the start screen.
 * @slot win - Shown above the score after a win; in a lesson, on its last screen.
 * @slot lose - Shown above the score after a loss.
 *
 * @csspart header - The row with the score and the timer.
 * @csspart score - The number of points.
 * @csspart timer - The countdown bar and its time.
 * @csspart menu - The menu: its button and its list.
 * @csspart goals - A level's two goals, under the header.
 * @csspart rivals - The players' progress bars.
 * @csspart board - The grid of tiles.
 * @csspart tile - A tile, with `data-row` and `data-column` as in `board`. A cleared cell is no tile.
 * @csspart selected - The selected tile.
 * @csspart hinted - The two tiles of a hint.
 * @csspart frozen - A tile under ice.
 * @csspart stone - A stone.
 * @csspart link - The line of a match, an SVG `polyline`.
 * @csspart controls - The row of buttons.
 * @csspart status - The status line.
 * @csspart overlay - Any screen over the board: start, pause, help, result and the rest.
 * @csspart button - Any button. Each also has its own name: `start` (Restart and Play again too), `pause`, `resume`, `give-up`, `exit`, `hint`, `shuffle`, `undo`, `bomb`, `freeze`, `help`, `close`, `sound`, `fullscreen`, `untimed`, `share`, `share-result`, `level`, `open-menu`, `confirm`, `speech`, `practise`, `start-over`, `mode` (with `data-mode`), `difficulty`, `gravity`, `back`, `today`, `replay`, `reward`, `copy`.
 * @csspart coupon - The code of `win-coupon`.
 * @csspart tile-set - The tile set picker.
 *
 * @cssprop --llk-background - The colour of the frame, the menu and the screens.
 * @cssprop --llk-text - The colour of text on them.
 * @cssprop --llk-accent - The colour of the main button.
 * @cssprop --llk-accent-text - The colour of text on the main button.
 * @cssprop --llk-board - The background behind the tiles: a colour, a gradient or an image.
 * @cssprop --llk-tile - The background of a tile.
 * @cssprop --llk-tile-text - The colour of words on a tile.
 * @cssprop --llk-selected - The background of the selected tile.
 * @cssprop --llk-link - The colour of the line.
 * @cssprop --llk-radius - The frame's corner radius, as a length. Buttons and tiles follow it.
 * @cssprop --llk-picture-fit - `contain` (the default) or `cover`, for your own pictures.
 * @cssprop --llk-font - The font family.
 */
export class LianLianKan extends SettingsElement {
  static override styles: CSSResultGroup = STYLES;

  /** @ignore */
  declare addEventListener: Listening<this> & HTMLElement['addEventListener'];
  /** @ignore */
  declare removeEventListener: Listening<this> & HTMLElement['removeEventListener'];

  readonly #send = (command: Command): boolean => {
    // So that `rows = 6; start()` deals six rows.
    this._applySettings();
    return this.#setup.isSetUp && this.#run(command);
  };

  readonly #session: Session = new Session({
    store: () => localStorage,
    now: () => performance.now(),
    today,
    isPresent: () => this.#visibility.isPresent,
  });
  readonly #contextFor = contextMaker((plan, faces) => this.#size.fit(plan, faces));
  readonly #pageEvents = new EventQueue(this);
  readonly #children = new ChildrenController(this, () => this._applySettings());
  readonly #setup: SetupController = new SetupController(this._settings, this.#children, {
    configure: (setup, storageKey, changed) => {
      const { values } = this._settings;
      const reward = rewardOf(values) && { after: values.winAfter };
      this.#run({
        type: 'configure',
        setup,
        storageKey,
        reward,
        overruled: overruledChoices(changed),
      });
      this.#link.offer();
    },
    onApplied: (changed) => {
      this._adoptLook(lookCss(this._settings.values));
      if (changed.includes('skin')) this.#size.measureAgain();
      if (!this.#setup.isSetUp) this.#run({ type: 'exit' });
      this.#onSeen();
    },
    fire: (events) => this.#pageEvents.fire(events),
  });
  readonly #language = new LanguageController(this, () => this._settings.values);
  readonly #size = new SizeController(this);
  readonly #visibility = new VisibilityController(this, this.#send, () => this.#onSeen());
  readonly #clock = new ClockController(this, () => this.#send({ type: 'tick' }));
  readonly #statusLine = new StatusLineController(this, () => this.#warning);
  readonly #sound = new SoundController(this, () => this.#isSoundOn);
  readonly #pictures = new PicturesController(
    this,
    (reason, isHeld) => this.#run({ type: 'hold', reason, isHeld }),
    (error) => this._settings.report(error),
  );
  readonly #link: ChallengeLinkController = new ChallengeLinkController(this, {
    isSharing: () =>
      this.#children.isParsed && this.#setup.isSetUp && !!this._settings.values.share,
    isInvited: () => !!this.#session.view.invitation,
    take: (record) => {
      this.#statusLine.renewWarning();
      const challenge = challengeFor(this.#setup.current, record);
      return !!challenge && this.#run({ type: 'invite', challenge });
    },
  });
  readonly #input = new InputController(this, {
    send: this.#send,
    hold: (isHeld) => this.#run({ type: 'hold', reason: 'dialog', isHeld }),
    stake: (type, intent) => this.#session.stake(type, intent),
    say: (key) => this.#statusLine.say({ shown: message(key) }),
    state: () => this.#state,
  });
  readonly #speech = new SpeechController(this);
  readonly #animation = new AnimationController(this, () => this.#context);

  constructor() {
    super();
    new ClickGuard(this);
    new TapsController(this, () => this.#send({ type: 'deselect' }));
    const needs = () => ({ lang: this.#language.tag, settings: this._settings.values });
    new PacksController(this, needs, () => this._settings.rereadRefused());
  }

  /** Adds a tile set for `tile-set`. Each face is as in `tiles`, or a list of looks that match. */
  static addTileSet(name: string, faces: SetKind[]): void {
    addTileSet(name, faces);
    PacksController.announce();
  }

  /** Adds a language, or more texts to one. Its keys are those of `messages`. */
  static addLanguage(tag: string, messages: MessageOverrides): void {
    addLanguage(tag, messages);
    PacksController.announce();
  }

  /** `ready`, `playing`, `paused`, `won` or `lost`. */
  get status(): Status {
    return this.#session.status;
  }

  /** The points of this round and of the rounds won before it. */
  get score(): number {
    return this.#session.view.score;
  }

  /** The round or level, from 1. */
  get round(): number {
    return this.#plan.round;
  }

  /** The pairs on the board; when `ready`, the pairs that Start will deal. */
  get pairsLeft(): number {
    return this.#session.round?.game?.pairsLeft ?? this.#plan.pairs;
  }

  /** Seconds played in this round: freezes count, pauses do not. */
  get elapsed(): number {
    return this.#now?.elapsed ?? 0;
  }

  /** Seconds on the countdown; `null` when untimed. */
  get timeLeft(): number | null {
    return (
      (this.#now ?? this.#session.view.resumed?.game)?.timeLeft ??
      (this.#plan.rules.timeLimit || null)
    );
  }

  /** The uses left: `{hints, shuffles, undos, bombs, freezes}`. */
  get remaining(): Remaining {
    const { hints, shuffles, undos, bombs, freezes } = this.#plan.rules;
    return this.#session.round?.game?.remaining ?? { hints, shuffles, undos, bombs, freezes };
  }

  /** Rows of faces, counted from 1, with 0 for an empty cell; `null` when `ready`. */
  get board(): number[][] | null {
    return this.#session.round?.game?.board ?? null;
  }

  /** `{stones, ice}`: the cells that hold each, as `[row, column]`. */
  get obstacles(): Obstacles {
    const { rules, places } = this.#plan;
    return this.#session.round?.game.obstacles ?? obstaclesOf(rules.layout, rules.columns, places);
  }

  /** The mode that the player has chosen; `null` with none. */
  get mode(): ModeName | null {
    return this.#session.view.mode ?? null;
  }

  /** A lesson's `{total, done, correct, percent, missed, isComplete, bookmark}`; otherwise `null`. */
  get result(): LessonResult | null {
    return this.#session.player.under(this.#setup.current).result ?? null;
  }

  /** The round so far, for `Game.from` and `verify`; `null` when `ready`. */
  get record(): string | null {
    return this.#now?.record ?? null;
  }

  /** The engine options in force. When `ready`, a random seed is not yet among them. */
  get options(): Omit<Rules, 'seed'> & { seed?: string } {
    const { rules } = this.#plan;
    return copyJson({ ...rules, seed: rules.seed === OPEN_SEED ? undefined : rules.seed });
  }

  /** Deals a round: the next after a win, and otherwise the first, or the same level again. */
  start(): boolean {
    return this.#send({ type: 'start' });
  }

  /** Stops the clock and covers the tiles. */
  pause(): boolean {
    return this.#send({ type: 'pause' });
  }

  /** Continues a paused round. */
  resume(): boolean {
    return this.#send({ type: 'resume' });
  }

  /** Loses the round. */
  giveUp(): boolean {
    return this.#send({ type: 'give-up' });
  }

  /** Returns to `ready`, with score 0. */
  exit(): boolean {
    return this.#send({ type: 'exit' });
  }

  /** Marks a pair, on a line that clears the board if one is found. */
  hint(): boolean {
    return this.#send({ type: 'hint' });
  }

  /** Rearranges the faces so that the board can be cleared. */
  shuffle(): boolean {
    return this.#send({ type: 'shuffle' });
  }

  /** Takes back the last match or bomb. */
  undo(): boolean {
    return this.#send({ type: 'undo' });
  }

  /** Removes the selected tile and a match for it. */
  bomb(): boolean {
    return this.#send({ type: 'bomb' });
  }

  /** Stops the countdown for 10 seconds. */
  freeze(): boolean {
    return this.#send({ type: 'freeze' });
  }

  /** The save as text, to keep on your server; `null` without a `storage-key`. */
  exportSave(): string | null {
    this.#openSave();
    return this.#session.exportSave();
  }

  /** Takes in a text from `exportSave()`, and loses nothing earned. `false` if it is damaged, or there is no key. */
  importSave(text: string): boolean {
    this.#openSave();
    return this.#run({ type: 'import', text });
  }

  /** @internal */
  protected override render(): TemplateResult {
    const state = this.#state;
    return frame(state, this.#input);
  }

  /** @internal */
  protected override _applySettings(): void {
    this.#setup.apply();
  }

  /** A page that asks for the save has set all that it means to, even if it is still loading. */
  #openSave(): void {
    this.#children.isParsed = true;
    this._applySettings();
  }

  #run(command: Command): boolean {
    const { acted, events } = this.#session.run(command);
    const isPlayers = 'byPlayer' in command && command.byPlayer;
    if (isPlayers) this.#statusLine.dismissWarning();
    this.#follow(events);
    // At once: a smooth scroll would move the tiles under the first taps, with the clock running.
    if (isPlayers && this.status === 'playing')
      this.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    return acted;
  }

  /** All that follows a command, in order. The page comes last, and finds the rest up to date. */
  #follow(events: SessionEvent[]): void {
    const session = this.#session;
    const { view } = session;
    const { status, round, choices } = view;
    const { plan, faces } = this.#context;
    this.#pictures.follow(events, faces, status === 'playing');
    this.#input.follow(events, plan);
    this.#clock.runFor(session.isClockRunning ? session.round!.game : undefined);
    this.#statusLine.follow(events, view);
    this.#sound.follow(events);
    const speak = this._settings.values.speak ?? 'off';
    this.#speech.follow(events, faces, choices.speech === false ? undefined : speak);
    this.#animation.follow(events, !this.#visibility.hasLooked);
    this.requestUpdate();
    this.#pageEvents.fire(events.flatMap((event) => toPageEvents(event, round, faces)));
  }

  #onSeen(): void {
    const { status, setup } = this.#session.view;
    if (!this.#children.isParsed || !this.#visibility.isSeen || status !== 'ready') return;
    if (this.#startsWhenSeen) this.start();
    else this.#pictures.check(setup.entries ?? []);
  }

  get #startsWhenSeen(): boolean {
    const { hasPlayed, course } = this.#session.player;
    return !!this._settings.values.autostart && !hasPlayed && !course.result?.isComplete;
  }

  /** On the start screen, it already shows the settings that wait for the end of their batch. */
  get #plan(): Plan {
    return this.#session.round?.plan ?? this.#session.player.under(this.#setup.current).plan;
  }

  /** The game's clock as it stands now, between two ticks. */
  get #now(): Pick<Game, 'elapsed' | 'timeLeft' | 'record'> | undefined {
    return this.#session.round?.game.after(this.#session.secondsUntold);
  }

  get #warning(): MessageKey | undefined {
    if (this.#link.isRefused) return 'badLink';
    const { upset } = this.#session.view;
    if (upset !== 'roundGone') return upset;
    // The round is not gone if it is that of another game on the page, which shares the key.
    const games = [...this.ownerDocument.querySelectorAll<LianLianKan>(this.localName)];
    return games.some((game) => game !== this && game.storageKey === this.storageKey)
      ? undefined
      : upset;
  }

  get #isSoundOn(): boolean {
    return this.#session.view.choices.sound ?? this._settings.values.sound ?? false;
  }

  get #context(): RenderContext {
    return this.#contextFor(this.#session.view, this._settings.values, {
      texts: this.#language.texts,
      pageLang: this.#language.tag,
      failedPictures: this.#pictures.failed,
    });
  }

  get #state(): ViewState {
    const context = this.#context;
    const { cursor, isMenuOpen, sheet, isFullscreen, question, unshared } = this.#input;
    return present(this.#session.view, this._settings.values, context, {
      cursor,
      isMenuOpen,
      sheet,
      isSetUp: this.#setup.isSetUp,
      isFullscreen,
      question,
      unshared,
      isSoundOn: this.#isSoundOn,
      mayStartAtOnce: this.#startsWhenSeen && !this.#visibility.hasLooked,
      loading: this.#pictures.progress,
      statusLine: this.#statusLine.worded(context),
      address: this.ownerDocument.URL,
      baseAddress: this.baseURI,
    });
  }
}

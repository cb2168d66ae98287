import type { CSSResultGroup, TemplateResult } from 'lit';
import { AnimationController } from './controllers/animation.js';
import { ChallengeLinkController } from './controllers/challenge-link.js';
import { ChildrenController } from './controllers/children.js';
import { ClickGuardController } from './controllers/click-guard.js';
import { ClockController, today } from './controllers/clock.js';
import { InputController } from './controllers/input.js';
import { LanguageController } from './controllers/language.js';
import { PicturesController } from './controllers/pictures.js';
import { SizeController } from './controllers/size.js';
import { SoundController } from './controllers/sound.js';
import { StatusLineController } from './controllers/status-line.js';
import { VisibilityController } from './controllers/visibility.js';
import type { Game } from './engine/game.js';
import { copyJson } from './engine/json.js';
import type { Rules } from './engine/options.js';
import type { Remaining } from './engine/types.js';
import type { Listening, Status } from './events.js';
import { keeper, memo } from './memo.js';
import { EventQueue, pageEvent, toPageEvents } from './page-events.js';
import { challengeFor } from './session/challenge.js';
import type { Command } from './session/commands.js';
import type { SessionEvent } from './session/events.js';
import type { Plan, Setup } from './session/plan.js';
import { Saves } from './session/saves.js';
import { OPEN_SEED, Session } from './session/session.js';
import { setupMaker } from './session/setup.js';
import { SettingsElement } from './settings-element.js';
import { overruledChoices, type Settings } from './settings/settings.js';
import { describeFace } from './views/board/faces.js';
import { frame } from './views/frame.js';
import { message } from './views/hud/narration.js';
import { present } from './views/present.js';
import { roundFaces } from './views/round-faces.js';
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
 * @fires {CustomEvent<PowerUpDetail>} powerup - A power-up was spent. `{name, remaining}`; `remaining` is its uses left, or `unlimited`.
 * @fires {CustomEvent<StateChangeDetail>} statechange - `status` changed. `{status, previous}`
 * @fires {CustomEvent<ConfigError>} configerror - A value was refused, or a picture failed. `{attribute, value, message}`
 * @fires {CustomEvent<null>} beforestart - The player, not `start()`, is beginning a round. Cancel it to fetch a seed, then call `start()`.
 *
 * @slot intro - Replaces the picture, title and tagline of the start screen.
 * @slot win - Shown under the score after a win.
 * @slot lose - Shown under the score after a loss.
 *
 * @csspart header - The row with the score and the timer.
 * @csspart score - The number of points.
 * @csspart timer - The countdown bar and its time.
 * @csspart menu - The menu: its button and its list.
 * @csspart rivals - The players' progress bars.
 * @csspart board - The grid of tiles.
 * @csspart tile - A tile, with `data-row` and `data-column` as in `board`. A cleared cell is no tile.
 * @csspart selected - The selected tile.
 * @csspart hinted - The two tiles of a hint.
 * @csspart link - The line of a match, an SVG `polyline`.
 * @csspart controls - The row of buttons.
 * @csspart status - The status line.
 * @csspart overlay - The start, pause, help, loading, win and lose screens.
 * @csspart button - Any button. Each also has its own name: `start` (Restart and Play again too), `pause`, `resume`, `give-up`, `exit`, `hint`, `shuffle`, `undo`, `bomb`, `freeze`, `help`, `close`, `sound`, `fullscreen`, `untimed`, `share`, `level`, `open-menu`.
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
    return this.#run(command);
  };

  readonly #saves = new Saves();
  readonly #session: Session = new Session(
    { now: () => performance.now(), today, isPresent: () => this.#visibility.isPresent },
    this.#saves,
  );
  /** What the session was last configured with. */
  #applied?: { setup: Setup; isParsed: boolean };
  readonly #setupFor = setupMaker();
  readonly #facesOf = memo(roundFaces);
  readonly #keepContext = keeper<RenderContext>();
  readonly #pageEvents = new EventQueue(this);
  readonly #children = new ChildrenController(this, () => this._applySettings());
  readonly #language = new LanguageController(this, () => this._settings.values.messages);
  readonly #size = new SizeController(this);
  readonly #visibility = new VisibilityController(this, this.#send, () => this.#autostart());
  readonly #clock = new ClockController(this, () => this.#send({ type: 'tick' }));
  readonly #statusLine = new StatusLineController(this);
  readonly #sound = new SoundController(this, () => this.#isSoundOn);
  readonly #pictures = new PicturesController(
    this,
    (isHeld) => this.#run({ type: 'hold', reason: 'pictures', isHeld }),
    (error) => this._settings.report(error),
  );
  readonly #link = new ChallengeLinkController(this, {
    isSharing: () => this.#children.isParsed && !!this._settings.values.share,
    isInvited: () => !!this.#session.invitation,
    take: (record) => {
      const challenge = challengeFor(this.#session.setup, record);
      return !!challenge && this.#run({ type: 'invite', challenge });
    },
  });
  readonly #input = new InputController(this, {
    send: this.#send,
    say: (key) => this.#statusLine.say({ shown: message(key) }),
    state: () => this.#state,
  });
  readonly #animation = new AnimationController(this, () => this.#context);

  constructor() {
    super();
    new ClickGuardController(this);
  }

  /** `ready`, `playing`, `paused`, `won` or `lost`. */
  get status(): Status {
    return this.#session.status;
  }

  /** The points of this round and of the rounds won before it. */
  get score(): number {
    return this.#session.score;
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
    return this.#now?.timeLeft ?? (this.#plan.rules.timeLimit || null);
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

  /** @internal */
  protected override render(): TemplateResult {
    return frame(this.#state, this.#input);
  }

  /** @internal */
  protected override _applySettings(): void {
    const settings = this._settings;
    const { isParsed, tiles } = this.#children;
    const setup = this.#setup;
    settings.setFault('children', tiles.error);
    settings.setFault('conflict', setup.conflict);
    const changed = settings.takeChanges();
    // Until the page is parsed, more settings may come and its listeners may not exist.
    const storageKey = isParsed ? settings.values.storageKey : undefined;
    if (
      changed.length > 0 ||
      this.#applied?.setup !== setup ||
      this.#applied.isParsed !== isParsed
    ) {
      this.#applied = { setup, isParsed };
      this.#run({ type: 'configure', setup, storageKey, overruled: overruledChoices(changed) });
      this.#link.offer();
      this.#run({ type: 'open', storageKey });
      this.#autostart();
    }
    const errors = isParsed ? settings.takeErrors() : [];
    for (const error of errors) console.warn(`<lian-lian-kan>: ${error.message}`);
    this.#pageEvents.fire(errors.map((error) => pageEvent('configerror', error)));
    // The page's listeners may have changed more.
    if (settings.hasChanges) this._applySettings();
  }

  #run(command: Command): boolean {
    const { acted, events } = this.#session.run(command);
    this.#follow(events);
    return acted;
  }

  /** All that follows a command, in order. The page comes last, and finds the rest up to date. */
  #follow(events: SessionEvent[]): void {
    const session = this.#session;
    const { round, plan, status } = session;
    this.#pictures.follow(events, round?.plan.entries, status === 'playing');
    this.#clock.runFor(session.isLive ? round!.game : undefined);
    this.#input.follow(events, plan);
    this.#statusLine.follow(events, round, session.isLastLevel);
    this.#sound.follow(events);
    this.#animation.follow(events);
    const notice = this.#saves.store(events, session);
    if (notice) this.#statusLine.say({ shown: message(notice) });
    this.requestUpdate();
    const describe = (face: number) => describeFace(face, this.#context);
    this.#pageEvents.fire(events.flatMap((event) => toPageEvents(event, round, describe)));
  }

  #autostart(): void {
    const isDue = this.#children.isParsed && !this.#session.hasStarted && this.#visibility.isSeen;
    if (isDue && this._settings.values.autostart) this.start();
  }

  get #setup(): Setup {
    const { values } = this._settings;
    const tiles = values.tiles ?? (this.#children.tiles.value as Settings['tiles']);
    return this.#setupFor({ ...values, tiles });
  }

  /** On the start screen, it already shows the settings that wait for the end of their batch. */
  get #plan(): Plan {
    return this.#session.round?.plan ?? this.#session.planUnder(this.#setup);
  }

  get #now(): Game | undefined {
    this.#session.tellTime();
    return this.#session.round?.game;
  }

  get #isSoundOn(): boolean {
    return this.#session.progress.choices.sound ?? this._settings.values.sound ?? false;
  }

  get #context(): RenderContext {
    const { plan, progress } = this.#session;
    const tileSet = progress.choices.tileSet ?? this._settings.values.tileSet ?? 'fruit';
    const { texts } = this.#language;
    const faces = this.#facesOf(plan, tileSet, texts);
    return this.#keepContext({
      plan,
      tileSet,
      faces,
      texts,
      pageLang: this.#language.tag,
      failedPictures: this.#pictures.failed,
      fit: this.#size.fit(plan, faces),
    });
  }

  get #state(): ViewState {
    const context = this.#context;
    const { cursor, isMenuOpen, isHelpOpen, isFullscreen } = this.#input;
    return present(this.#session, this._settings.values, context, {
      cursor,
      isMenuOpen,
      isHelpOpen,
      isFullscreen,
      isSoundOn: this.#isSoundOn,
      loading: this.#pictures.progress,
      statusLine: this.#statusLine.worded(context),
      isLinkRefused: this.#link.isRefused,
      address: this.ownerDocument.URL,
    });
  }
}

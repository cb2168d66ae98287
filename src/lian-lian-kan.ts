import type { CSSResultGroup, TemplateResult } from 'lit';
import { PacksController } from './controllers/packs.js';
import { Driver } from './driver.js';
import type { Game } from './engine/game.js';
import type { Grants } from './engine/grants.js';
import { copyJson } from './engine/json.js';
import { obstaclesOf } from './engine/layout.js';
import type { Rules } from './engine/options.js';
import type { Obstacles, Remaining } from './engine/types.js';
import type { LessonResult, Listening, Status } from './events.js';
import { addLanguage } from './i18n/languages.js';
import type { MessageOverrides } from './i18n/messages.js';
import type { Plan } from './plans/plan.js';
import { OPEN_SEED } from './plans/seeds.js';
import { SettingsElement } from './settings-element.js';
import type { ModeName } from './settings/modes.js';
import { addTileSet, type SetKind } from './tiles/tile-sets.js';
import { STYLES } from './views/styles.js';

/**
 * The tile game Lian Lian Kan: remove pairs of equal tiles joined by at most three straight lines.
 *
 * @tag lian-lian-kan
 *
 * @fires {CustomEvent<ScoreDetail>} score - A pair went, or came back. `{score, points, pairsLeft, tiles}`; `points` is negative for an undo.
 * @fires {CustomEvent<WinDetail>} win - The board is clear. `{score, roundScore, round, elapsed, timeLimit, record, stars}`; `stars` is the level's, or `null`.
 * @fires {CustomEvent<LoseDetail>} lose - The round is lost. As `win`, with `reason` in place of `stars`: `time` or `gave-up`.
 * @fires {CustomEvent<MismatchDetail>} mismatch - A pair was refused. `{reason, tiles}`; `reason` is `different` or `blocked`.
 * @fires {CustomEvent<PickDetail>} pick - A tile became the selection. `{tile}`, as one of `tiles`.
 * @fires {CustomEvent<LessonResult>} complete - The lesson ended, after its last `win`. The detail is `result`.
 * @fires {CustomEvent<PowerUpDetail>} powerup - A power-up was spent. `{name, remaining}`; `remaining` is its uses left, or `unlimited`.
 * @fires {CustomEvent<StateChangeDetail>} statechange - `status` changed. `{status, previous}`
 * @fires {CustomEvent<ConfigError>} configerror - A value was refused, or a picture failed. `{attribute, value, message}`
 * @fires {CustomEvent<WaitDetail>} beforestart - The player, not `start()`, is beginning a round. `{waitUntil}`: given a promise, the game waits, and deals once it is kept. Cancel the event to deal nothing.
 * @fires {CustomEvent<WaitDetail>} beforelose - Time is up. `{waitUntil}`: given a promise, the tiles are covered until it settles. Play goes on if seconds were granted, and otherwise `lose` follows.
 * @fires {CustomEvent<ClockChangeDetail>} clockchange - Play began or stopped, for any reason. `{isRunning}`
 * @fires {CustomEvent<SoundChangeDetail>} soundchange - `isSoundOn` changed. `{isOn}`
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
 * @csspart timer-fill - The part of the bar that is left.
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
 * @csspart card - The card of such a screen.
 * @csspart title - A card's heading.
 * @csspart emblem - The three tiles on the start screen.
 * @csspart stars - A level's three stars, on its card and its result.
 * @csspart confetti - A piece of confetti.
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
 * @cssprop --llk-tile-radius - The tiles' own corner radius.
 * @cssprop --llk-button-radius - The buttons' own corner radius.
 * @cssprop --llk-picture-fit - `contain` (the default) or `cover`, for your own pictures.
 * @cssprop --llk-font - The font family.
 * @cssprop --llk-heading-font - The font family of headings.
 */
export class LianLianKan extends SettingsElement {
  static override styles: CSSResultGroup = STYLES;

  /** @ignore */
  declare addEventListener: Listening<this> & HTMLElement['addEventListener'];
  /** @ignore */
  declare removeEventListener: Listening<this> & HTMLElement['removeEventListener'];

  readonly #driver = new Driver(this, this._settings, (css) => this._adoptLook(css));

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
    return this.#driver.session.status;
  }

  /** The points of this round and of the rounds won before it. */
  get score(): number {
    return this.#driver.session.view.score;
  }

  /** The round or level, from 1. */
  get round(): number {
    return this.#plan.round;
  }

  /** The pairs on the board; when `ready`, the pairs that Start will deal. */
  get pairsLeft(): number {
    return this.#game?.pairsLeft ?? this.#plan.pairs;
  }

  /** Seconds played in this round: freezes count, pauses do not. */
  get elapsed(): number {
    return this.#now?.elapsed ?? 0;
  }

  /** Seconds on the countdown; `null` when untimed. */
  get timeLeft(): number | null {
    return (
      (this.#now ?? this.#driver.session.view.resumed?.game)?.timeLeft ??
      (this.#plan.rules.timeLimit || null)
    );
  }

  /** The uses left: `{hints, shuffles, undos, bombs, freezes}`. */
  get remaining(): Remaining {
    const { hints, shuffles, undos, bombs, freezes } = this.#plan.rules;
    return this.#game?.remaining ?? { hints, shuffles, undos, bombs, freezes };
  }

  /** Rows of faces, counted from 1, with 0 for an empty cell; `null` when `ready`. */
  get board(): number[][] | null {
    return this.#game?.board ?? null;
  }

  /** `{stones, ice}`: the cells that hold each, as `[row, column]`. */
  get obstacles(): Obstacles {
    const { rules, places } = this.#plan;
    return this.#game?.obstacles ?? obstaclesOf(rules.layout, rules.columns, places);
  }

  /** The mode that the player has chosen; `null` with none. */
  get mode(): ModeName | null {
    return this.#driver.session.view.mode ?? null;
  }

  /** A lesson's `{total, done, correct, percent, missed, isComplete, bookmark}`; otherwise `null`. */
  get result(): LessonResult | null {
    return this.#driver.upcoming.result ?? null;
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

  /** The player's sound switch, for a page with its own sounds or music. `muted` does not change it. */
  get isSoundOn(): boolean {
    return this.#driver.isSoundOn;
  }

  /** Deals a round: the next after a win, and otherwise the first, or the same level again. */
  start(): boolean {
    return this.#driver.send({ type: 'start' });
  }

  /** Stops the clock and covers the tiles. */
  pause(): boolean {
    return this.#driver.send({ type: 'pause' });
  }

  /** Continues a paused round. */
  resume(): boolean {
    return this.#driver.send({ type: 'resume' });
  }

  /** Loses the round. */
  giveUp(): boolean {
    return this.#driver.send({ type: 'give-up' });
  }

  /** Returns to `ready`, with score 0. */
  exit(): boolean {
    return this.#driver.send({ type: 'exit' });
  }

  /** Marks a pair, on a line that clears the board if one is found. */
  hint(): boolean {
    return this.#driver.send({ type: 'hint' });
  }

  /** Rearranges the faces so that the board can be cleared. */
  shuffle(): boolean {
    return this.#driver.send({ type: 'shuffle' });
  }

  /** Takes back the last match or bomb. */
  undo(): boolean {
    return this.#driver.send({ type: 'undo' });
  }

  /** Removes the selected tile and a match for it. */
  bomb(): boolean {
    return this.#driver.send({ type: 'bomb' });
  }

  /** Stops the countdown for 10 seconds. */
  freeze(): boolean {
    return this.#driver.send({ type: 'freeze' });
  }

  /** Adds `{seconds, hints, shuffles, undos, bombs, freezes}` to the round in hand. `false` for a bad amount, or outside a round. */
  grant(grants: Grants): boolean {
    return this.#driver.send({ type: 'grant', grants });
  }

  /** The save as text, to keep on your server; `null` without a `storage-key`. */
  exportSave(): string | null {
    this.#driver.openSave();
    return this.#driver.session.exportSave();
  }

  /** Takes in a text from `exportSave()`, and loses nothing earned. `false` if it is damaged, or there is no key. */
  importSave(text: string): boolean {
    this.#driver.openSave();
    return this.#driver.send({ type: 'import', text });
  }

  /** @internal */
  protected override render(): TemplateResult {
    return this.#driver.render();
  }

  /** @internal */
  protected override _applySettings(): void {
    this.#driver.applySettings();
  }

  get #game(): Game | undefined {
    return this.#driver.session.round?.game;
  }

  get #plan(): Plan {
    return this.#driver.session.round?.plan ?? this.#driver.upcoming.plan;
  }

  /** The game's clock as it stands now, between two ticks. */
  get #now(): Pick<Game, 'elapsed' | 'timeLeft' | 'record'> | undefined {
    return this.#game?.after(this.#driver.session.secondsUntold);
  }
}

import type { Cell } from '../../engine/types.js';
import { clockText } from '../../i18n/translator.js';
import type { SessionEvent } from '../../session/events.js';
import type { RenderContext } from '../state.js';
import type { Point } from '../../point.js';
import { burst, EMBERS, RUBBLE, SPARKS, SPLINTERS } from './bursts.js';
import { faceElement } from './faces.js';
import type { Fit } from './fit.js';
import { centreOf, keptInside } from './geometry.js';
import { drawBlocked, drawLink, DRAWN_AT, midway } from './lines.js';
import { Scene, type Step } from './scene.js';
import { stoneElement } from './stone.js';

type Removed = Extract<SessionEvent, { type: 'removed' }>;
type Refused = Extract<SessionEvent, { type: 'refused' }>;

/** The streaks at which a match looks grander. */
const GRANDER_AT = [3, 6];
/** More stones or ice than this go without a burst each. */
const MOST_BURSTS = 40;

export const isMilestone = (streak: number): boolean => streak > 0 && streak % 5 === 0;

const scale = (size: number): string => `scale(${size})`;

function float(scene: Scene, className: string, at: Point, text: string, fit: Fit): void {
  const steps: Step[] = [
    [DRAWN_AT, 0, 'translateY(0) scale(0.5)'],
    [260, 1, 'translateY(-60%) scale(1.1)'],
    [560, 1, 'translateY(-110%) scale(1)'],
    [720, 0, 'translateY(-130%) scale(1)'],
  ];
  scene.add(`points ${className}`, keptInside(at, [40, 34], fit), steps, text);
}

/** How each tile of a pair goes: where it stands, or into the other where no line joins them. */
function leaving(from: Point, to: Point): Step[] {
  const moved = (share: number, size: number): string =>
    `translate(${(to[0] - from[0]) * share}px,${(to[1] - from[1]) * share}px) ${scale(size)}`;
  return [
    [0, 1, moved(0, 1), 'ease-in'],
    [190, 1, moved(1, 1.14), 'ease-in'],
    [330, 0, moved(1, 0.3)],
  ];
}

function explode(scene: Scene, at: Point): void {
  scene.add('blast', at, [
    [100, 0, scale(0.15)],
    [140, 1, scale(0.45)],
    [300, 0.95, scale(1)],
    [560, 0, scale(1.25)],
  ]);
  burst(scene, at, EMBERS, 130, 4.5);
}

/** What follows a pair: its bursts, its points and seconds, and a glow at a streak's milestone. */
function celebrate(scene: Scene, event: Removed, spots: Point[], streak: number, fit: Fit): void {
  const grade = GRANDER_AT.filter((least) => streak >= least).length;
  const seconds = Math.round(event.secondsGained);
  for (const at of spots) {
    if (event.path) burst(scene, at, SPARKS[grade], 180, 2 + grade * 0.6);
    else explode(scene, at);
  }
  const last = spots[spots.length - 1];
  if (event.points) float(scene, `grade-${grade}`, last, `+${event.points}`, fit);
  if (seconds) float(scene, 'gain', centreOf(event.cells[0], fit), `+${clockText(seconds)}`, fit);
  if (!isMilestone(streak)) return;
  const glow: Step[] = [
    [DRAWN_AT, 0],
    [260, 1],
    [720, 0],
  ];
  scene.add('halo', [0, 0], glow).style.height = `${fit.rows * fit.height}px`;
}

/** `streak` counts the quick matches that end with this one. */
export function showRemoved(
  layer: Element,
  event: Removed,
  streak: number,
  context: RenderContext,
): void {
  const { path, cells, faces, copies } = event;
  const { fit, plan } = context;
  const points = (each: Cell[]): Point[] => each.map((cell) => centreOf(cell, fit));
  const centres = points(cells);
  const meeting = path && plan.rules.paths === false && midway(centres[0], centres[1]);
  const hasLine = path && !meeting;
  const scene = new Scene(layer, 720);
  if (hasLine) drawLink(scene, points(path));
  if (hasLine && scene.isCalm) return;
  centres.forEach((at, index) => {
    const face = faceElement(faces[index], context, copies[index]);
    scene.add('ghost tile gone', at, leaving(at, meeting || at), face);
  });
  scene.later(() => celebrate(scene, event, meeting ? [meeting] : centres, streak, fit));
}

/** Ice splinters. In a jam every stone trembles and bursts too, one after another. */
export function showBroken(layer: Element, { melted, crumbled }: Removed, fit: Fit): void {
  const count = melted.length + crumbled.length;
  if (count === 0) return;
  const scene = new Scene(layer, crumbled.length > 0 ? 1300 : 620);
  const breakUp = (cell: Cell, start: number, stone?: Element): void => {
    const at = centreOf(cell, fit);
    const tilted = (degrees: number, size = 1): string => `rotate(${degrees}deg) ${scale(size)}`;
    const steps: Step[] = [
      [start - 180, 1, tilted(0)],
      [start - 120, 1, tilted(-5)],
      [start - 60, 1, tilted(5)],
      [start, 1, tilted(0, 1.1)],
      [start + 120, 0, tilted(0, stone ? 0.5 : 1.3)],
    ];
    scene.add(stone ? 'ghost stone' : 'ghost ice', at, steps, stone ?? '');
    if (!scene.isCalm && count <= MOST_BURSTS) burst(scene, at, stone ? RUBBLE : SPLINTERS, start);
  };
  for (const cell of melted) breakUp(cell, 190);
  crumbled.forEach((cell, index) => {
    breakUp(cell, 380 + (480 * index) / crumbled.length, stoneElement());
  });
}

/** A ring that shakes its head. */
export function showNo(layer: Element, cells: Cell[], fit: Fit, className = 'refused'): void {
  const scene = new Scene(layer, 550);
  const steps = [0, -4, 4, -3, 0, 0].map((x, index): Step => [index * 70, 1, `translateX(${x}px)`]);
  for (const cell of cells) {
    scene.add(`ghost ${className}`, centreOf(cell, fit), [...steps, [550, 0, 'translateX(0)']]);
  }
}

export function showRefused(layer: Element, { reason, cells, detour }: Refused, fit: Fit): void {
  showNo(layer, cells, fit);
  if (reason !== 'blocked') return;
  const centre = (cell: Cell): Point => centreOf(cell, fit);
  drawBlocked(layer, cells.map(centre), detour?.map(centre), fit);
}

/** The pair that an undo brings back. */
export function showReturned(layer: Element, cells: Cell[], fit: Fit): void {
  const scene = new Scene(layer, 420);
  for (const cell of cells) {
    scene.add('ghost returned', centreOf(cell, fit), [
      [0, 1, scale(1.7)],
      [260, 1, scale(1)],
      [420, 0, scale(1)],
    ]);
  }
}

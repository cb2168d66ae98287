import { pageEvent } from './events.js';

interface States {
  isRunning: boolean;
  isSoundOn: boolean;
}

/** Tells the page when play or the sound switch has changed, whatever changed it. */
export class Switches {
  #told?: States;

  changes(now: States): Event[] {
    const { isRunning, isSoundOn } = this.#told ?? { ...now, isRunning: false };
    this.#told = now;
    return [
      ...(now.isRunning === isRunning
        ? []
        : [pageEvent('clockchange', { isRunning: now.isRunning })]),
      ...(now.isSoundOn === isSoundOn ? [] : [pageEvent('soundchange', { isOn: now.isSoundOn })]),
    ];
  }
}

// Where links and short codes find the maker's site.
import { linkAddress } from '../../../kit/settings/index.js';

const KEY = 'lian-lian-kan-maker-site';

/** This computer, and the networks of a home or a school. */
const PRIVATE_HOST =
  /^$|(^|\.)(localhost|local)$|^\[::1\]$|^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;

const THIS_COMPUTER = /^$|(^|\.)localhost$|^\[::1\]$|^(0|127)(\.\d+)+$/;

const isPrivate = (address: string): boolean => PRIVATE_HOST.test(new URL(address).hostname);

/** A web address as people type it. */
export function readAddress(typed: string): string | undefined {
  const link = linkAddress(typed) ?? '';
  try {
    return /^https?:\S+$/i.test(link) ? new URL(link).href : undefined;
  } catch {
    return undefined;
  }
}

/** The folder of the site, from the address of that or of one of its pages. */
function folderOf(address: string): string {
  const [path] = address.split(/[?#]/);
  return path.replace(/\/((index|play)\.html?)?$/i, '') + '/';
}

export interface Site {
  /** It ends with a slash. */
  address: string;
  /** Whether others can open it. */
  isPublic: boolean;
  /** Whether this maker is itself on a public site, so that there is nothing to ask. */
  isHere: boolean;
  /** Whether not even a phone on the same network can open it. */
  isThisComputer: boolean;
}

/** `typed` is where the owner says that they have put the site. */
export function siteFrom(typed: string): Site {
  const here = new URL('.', location.href).href;
  if (location.protocol !== 'file:' && !isPrivate(here)) {
    return { address: here, isPublic: true, isHere: true, isThisComputer: false };
  }
  const given = readAddress(typed);
  const address = given ? folderOf(given) : here;
  return {
    address,
    isThisComputer: THIS_COMPUTER.test(new URL(address).hostname),
    isPublic: !!given && !isPrivate(given),
    isHere: false,
  };
}

export function recallTypedSite(): string {
  try {
    return localStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

export function keepTypedSite(typed: string): void {
  try {
    localStorage.setItem(KEY, typed);
  } catch {
    // It then lasts until a reload.
  }
}

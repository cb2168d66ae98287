const MARK = '#llk=';

/**
 * The address that links are built on, if there is one that would lead back to the game. A frame
 * with no address of its own has none, nor has a page that keeps its route after the `#`.
 */
export function linkBase(
  pageAddress: string,
  shareUrl: string | undefined,
  base: string,
): string | undefined {
  try {
    const { protocol, hash, href } = shareUrl ? new URL(shareUrl, base) : new URL(pageAddress);
    const isUsable = /^(https?|file):$/.test(protocol) && !/^#[!/]/.test(hash);
    return isUsable ? href.split('#')[0] : undefined;
  } catch {
    return undefined;
  }
}

/** The address that challenges a friend to the round of this record. */
export function writeLink(base: string, record: string): string {
  return base + MARK + record;
}

/** The record in an address's fragment, if it is a challenge link. */
export function readLink(hash: string): string | undefined {
  // Chat apps leave punctuation on the end of a link.
  return hash.startsWith(MARK) ? /^[\w-]*/.exec(hash.slice(MARK.length))![0] : undefined;
}

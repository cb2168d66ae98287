const MARK = '#llk=';

/** The address that challenges a friend to the round of this record. */
export function writeLink(address: string, record: string): string {
  return address.split('#')[0] + MARK + record;
}

/** The record in an address's fragment, if it is a challenge link. */
export function readLink(hash: string): string | undefined {
  // Chat apps leave punctuation on the end of a link.
  return hash.startsWith(MARK) ? /^[\w-]*/.exec(hash.slice(MARK.length))![0] : undefined;
}

/** What a reader of files throws is worded for the owner. */
export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** A file that cannot be used. The message is for the owner. */
export class FileError extends Error {
  constructor(file: File, problem: string) {
    super(`“${file.name}” ${problem}`);
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

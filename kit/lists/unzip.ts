// Apart from sheets.ts, so that an editor fetches it only for a file that needs it.
export { unzipSync } from 'fflate';

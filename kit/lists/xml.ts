// Apart from ods.ts, so that an editor fetches the parser only for a file that needs it.
export { parseXml } from '@rgrove/parse-xml';

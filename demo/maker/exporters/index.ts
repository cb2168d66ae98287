// Every export of a made game. The rest of the maker imports this file, and no other in its folder.
export { embedCode } from './embed.js';
export { fileName, type Download } from './download.js';
export { gameFile, scriptFile, scriptName, siteZip } from './single-files.js';
export { fitsQrCode, frameCode, linkTo, qrCode, type QrCode } from './link.js';
export { lmsPackage } from './lms.js';
export { shortCode, snippet, snippetFiles, wordpressShortcode } from './snippet.js';

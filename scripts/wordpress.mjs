// Writes the WordPress plugin as a zip that is ready to install.
import { mkdirSync, writeFileSync } from 'node:fs';
import { buildPluginZip, PLUGIN_ZIP } from '../integrations/wordpress/zip.mjs';

mkdirSync('build', { recursive: true });
writeFileSync(`build/${PLUGIN_ZIP}`, buildPluginZip());
console.log(`Wrote build/${PLUGIN_ZIP}`);

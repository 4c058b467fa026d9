import { join } from 'node:path';
import { NODE_PROBLEM } from './node-version.js';

// For a Node-RED of the user's own, which may run on an older Node than the arcade does.
if (NODE_PROBLEM) throw new Error(NODE_PROBLEM);

export const PACKAGE_ROOT = join(import.meta.dirname, '..');
export const HEX_FILE = join(PACKAGE_ROOT, 'firmware', 'arcade.hex');
export const SHIPPED_FLOWS = join(PACKAGE_ROOT, 'flows.json');
export const WEB_BUNDLE = join(PACKAGE_ROOT, 'dist', 'web', 'arcade.js');
export const PREVIEWS_FOLDER = join(PACKAGE_ROOT, 'dist', 'previews');
export const PLAY_BUNDLE = join(PACKAGE_ROOT, 'dist', 'web', 'play.js');
export const COMMENTS_FILE = join(PACKAGE_ROOT, 'dist', 'compiler', 'comments.json');

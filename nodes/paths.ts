import { join } from 'node:path';

export const PACKAGE_ROOT = join(import.meta.dirname, '..');
export const HEX_FILE = join(PACKAGE_ROOT, 'firmware', 'arcade.hex');
export const SHIPPED_FLOWS = join(PACKAGE_ROOT, 'flows.json');
export const WEB_BUNDLE = join(PACKAGE_ROOT, 'dist', 'web', 'arcade.js');
export const PREVIEWS_FOLDER = join(PACKAGE_ROOT, 'dist', 'previews');

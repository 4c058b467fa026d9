import type { NodeAPI } from 'node-red';
import type { Device } from '../../board/device.js';

/** The `arcade` entry of Node-RED's settings, which the launcher fills in. */
export interface ArcadeSettings {
  /** The real board for a name: a serial path, or a device of one's own. */
  boards?: Record<string, string | Device>;
  seed?: number;
}

export function arcadeSettings(RED: NodeAPI): ArcadeSettings {
  return (RED.settings as { arcade?: ArcadeSettings }).arcade ?? {};
}

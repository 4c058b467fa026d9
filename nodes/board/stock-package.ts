import { createRequire, Module } from 'node:module';
import { dirname } from 'node:path';
import type { NodeAPI } from 'node-red';

export interface StockPackage {
  version: string;
  /** False where npm gave it our alias for firmata-io, which needs no compiler and opens no port. */
  hasRealFirmata: boolean;
  load(RED: object): void;
  /** Has Node-RED load this in its place. */
  replaceExports(load: (RED: NodeAPI) => void): void;
}

/** The copy of node-red-node-arduino that Node-RED will load: the user folder's, or else ours. */
export function findStockPackage(userDir: string): StockPackage {
  const require = createRequire(import.meta.url);
  const manifestOf = (name: string, ...paths: string[]): string =>
    require.resolve(`${name}/package.json`, { paths });
  const manifest = manifestOf('node-red-node-arduino', userDir, import.meta.dirname);
  const file = manifest.replace(/package\.json$/, '35-arduino.js');
  let load: StockPackage['load'];
  return {
    version: (require(manifest) as { version: string }).version,
    get hasRealFirmata() {
      return (require(manifestOf('firmata', dirname(manifest))) as { name: string }).name === 'firmata';
    },
    load: (RED) => load(RED),
    replaceExports: (exports) => {
      load = require(file) as StockPackage['load'];
      // A new module, since import() on Node 24 keeps the exports that the old one first had.
      require.cache[file] = Object.assign(new Module(file), { filename: file, loaded: true, exports });
    },
  };
}

// Node-RED's own storage in files, but it starts on a disk that cannot be written, it adds the tabs
// that a file lacks, and it saves no flows that the next start would refuse.

import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import writeFileAtomic from 'write-file-atomic';
import { backupOf, flowsAsSaved, TOO_LARGE } from '../data/flows-file.js';
import { withTabs } from '../data/tabs.js';
import type { FlowNode } from '../flow/stored.js';
import { isUnwritable } from '../scores/file.js';

interface Storage {
  init(settings: object, runtime: unknown): Promise<void>;
  getFlows(): Promise<FlowNode[]>;
  saveFlows(flows: FlowNode[]): Promise<void>;
  saveSettings(settings: object): Promise<void>;
}

const nodeRedEntry = createRequire(import.meta.url).resolve('node-red');
const stock = createRequire(nodeRedEntry)('@node-red/runtime/lib/storage/localfilesystem') as Storage;

/** Node-RED logs the stack of a failed deploy, so this one has advice in its place. */
function refusal(message: string): Error {
  return Object.assign(new Error(message), { code: 'not_saved', stack: 'The flows run on as they were.' });
}

/** `standIn` runs while there is no flows file. */
export function flowsStorage(flowsFile: string, standIn: FlowNode[] = []): Storage {
  let isSetUp = true;
  const tolerate = (error: unknown): void => {
    if (!isUnwritable(error)) throw error;
  };
  return {
    ...stock,
    async init(settings, runtime) {
      await stock.init(settings, runtime).catch((error: unknown) => {
        // On a read-only disk, Node's recursive mkdir fails with ENOENT.
        if ((error as NodeJS.ErrnoException).syscall !== 'mkdir') tolerate(error);
        isSetUp = false;
        return stock.init(Object.create(settings, { readOnly: { value: true } }) as object, runtime);
      });
    },
    saveSettings: (settings) => stock.saveSettings(settings).catch(tolerate),
    getFlows: () => (existsSync(flowsFile) ? stock.getFlows().then(withTabs) : Promise.resolve(standIn)),
    async saveFlows(flows) {
      // Node-RED would drop the flows' credentials in silence.
      if (!isSetUp) throw refusal('the data folder could not be written; mend that, and restart the arcade');
      const text = flowsAsSaved(flows);
      if (text === undefined) throw refusal(TOO_LARGE);
      try {
        if (existsSync(flowsFile)) await writeFileAtomic(backupOf(flowsFile), await readFile(flowsFile));
        await writeFileAtomic(flowsFile, text);
      } catch (error) {
        tolerate(error);
        throw refusal(`${flowsFile} cannot be written: the disk is full or read-only`);
      }
    },
  };
}

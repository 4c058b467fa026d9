// Linux only.

import { readdirSync, readFileSync } from 'node:fs';

export function residentMB(pid) {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'ascii'))[1]) / 1024;
}

/** Of all its threads. */
export function cpuMs(pid) {
  const ofThread = (thread) =>
    Number(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'ascii').split(' ')[0]) / 1e6;
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + ofThread(thread), 0);
}

/** How long this thread has run, and how long it has waited for a core. */
export function threadMs() {
  const [ran, waited] = readFileSync('/proc/thread-self/schedstat', 'ascii').split(' ');
  return { ran: ran / 1e6, waited: waited / 1e6 };
}

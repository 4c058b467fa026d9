import { median } from './report.js';

/** On the clock that all threads share. */
export const nowMs = () => Number(process.hrtime.bigint()) / 1e6;

export async function repeat(count, measure) {
  const results = [];
  while (results.length < count) results.push(await measure(results.length));
  return results;
}

/** `cleanUp` gets what the action gave, and is not timed. */
async function timeOnce(action, cleanUp = () => undefined) {
  const startMs = nowMs();
  const result = await action();
  const ms = nowMs() - startMs;
  await cleanUp(result);
  return ms;
}

export async function medianMs(count, action, cleanUp) {
  return median(await repeat(count, () => timeOnce(action, cleanUp)));
}

/** Each takes its turn, so that a change in the machine's speed falls on all alike. */
export async function mediansInTurn(count, actions, cleanUp) {
  const rounds = await repeat(count, () =>
    repeat(actions.length, (index) => timeOnce(actions[index], cleanUp)),
  );
  return actions.map((_, index) => median(rounds.map((times) => times[index])));
}

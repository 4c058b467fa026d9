export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values) => percentile(values, 0.5);
export const p99 = (values) => percentile(values, 0.99);

/** For a p99 of presses. A busy machine delays the bare echo too, so the goal is 3 ms more than its p99 in this run. */
export const besideEcho = (echoes) => ({ goal: p99(echoes) + 3, peer: ['bare echo', p99(echoes)] });

const round = (value) => (value >= 100 ? String(Math.round(value)) : String(Number(value.toPrecision(3))));

/** Prints a row of a Markdown table. `goal` is an upper bound; `peer` is [name, value]. */
export function report(what, value, unit, { goal, peer, limit } = {}) {
  const amount = (number) => (number === undefined ? '' : `${round(number)} ${unit}`.trim());
  const verdict = goal === undefined ? '' : `${amount(goal)}${value <= goal ? '' : ', NOT MET'}`;
  const rival = peer ? `${peer[0]}: ${amount(peer[1])}` : '';
  console.log(`| ${[what, amount(value), verdict, rival, amount(limit)].join(' | ')} |`);
}

export function heading(title) {
  console.log(`\n## ${title}\n\n| | measured | goal | peer | limit |\n| --- | --- | --- | --- | --- |`);
}

/** A message takes one turn of the event loop for each wire, so this is the longest path waited for. */
const WIRES_TO_WAIT_FOR = 40;

/** Calls back when the messages now on the wires have arrived, unless `isWanted` turns false first. */
export function afterWires(
  callback: () => void,
  isWanted = (): boolean => true,
  wires = WIRES_TO_WAIT_FOR,
): void {
  if (!isWanted()) return;
  if (wires === 0) callback();
  else setImmediate(afterWires, callback, isWanted, wires - 1);
}

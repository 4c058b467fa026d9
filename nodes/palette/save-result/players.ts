import type { Pass } from '../../compiler/pass.js';

/** Only such a sketch tells its players apart, since that takes room in flash. */
export function hasTwoPlayers({ flow, nodes }: Pass): boolean {
  return flow.withRole('saves', nodes).some((node) => flow.settingsOf(node)?.score2);
}

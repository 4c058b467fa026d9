import { textOf, type FlowNode } from './flow.js';

export function phaseName(text: string): string {
  return text.trim().toLowerCase().replace(/\s+/g, ' ');
}

const PHASE_FIELDS: Partial<Record<string, { field: string; enters: boolean }>> = {
  game: { field: 'firstPhase', enters: true },
  'enter phase': { field: 'phase', enters: true },
  'on phase': { field: 'phase', enters: false },
  'during phase': { field: 'phases', enters: false },
};

const gameOf = (node: FlowNode): unknown => (node.type === 'game' ? node.id : node.game);
export const phasesOf = (node: FlowNode): string[] =>
  textOf(node, PHASE_FIELDS[node.type]?.field ?? '')
    .split(',')
    .map(phaseName);

/** A phase that is entered must be handled, and one that is handled must be entered: else it is a slip. */
export function phaseProblem(flow: readonly FlowNode[], node: FlowNode, field: string): string | undefined {
  const role = PHASE_FIELDS[node.type];
  if (role?.field !== field) return undefined;
  const partners = flow.filter(
    (other) => gameOf(other) === gameOf(node) && PHASE_FIELDS[other.type]?.enters === !role.enters,
  );
  const lonely = phasesOf(node).find((phase) => !partners.flatMap(phasesOf).includes(phase));
  return lonely && `nothing ${role.enters ? 'handles' : 'enters'} the phase "${lonely}"`;
}

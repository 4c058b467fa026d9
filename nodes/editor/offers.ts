// Runs in the editor: the lists of pins and phases under a field, to pick from.

import { attempt } from '../flow/attempt.js';
import { freePins } from '../flow/checks/pins.js';
import type { Field } from '../flow/fields.js';
import type { Flow } from '../flow/flow.js';
import { A0, pinName } from '../flow/pins.js';
import type { FlowNode } from '../flow/stored.js';

const LISTS = { pins: 'Free', phases: 'Phases' };

/** Returns the list's buttons. */
function offer(
  input: JQuery,
  list: keyof typeof LISTS,
  names: string[],
  valueWith = (name: string): string => name,
): JQuery {
  // A press on a button ends the field's edit, and its click would be lost with the button.
  if (input.data('offered') !== names.join()) {
    input.data('offered', names.join());
    const buttons = names.map((name) =>
      $('<button type="button" class="red-ui-button red-ui-button-small">')
        .text(name)
        .on('click', () => input.val(valueWith(name)).trigger('change')),
    );
    input.siblings('.arcade-offers').remove();
    input.after(
      $(`<div class="arcade-offers arcade-${list} arcade-hint" role="group">`)
        .attr('aria-label', LISTS[list])
        .append(`${LISTS[list]}: `, ...buttons, names.length > 0 ? '' : 'none'),
    );
  }
  return input.siblings('.arcade-offers').children();
}

/** Offers, under a field for one pin, the pins that can do the job and are free. */
export function offerPins(flow: Flow, input: JQuery, node: FlowNode, key: string): void {
  const [running = node] = flow.copiesOf(node.id);
  const names = freePins(flow, running, key).map((pin) => (pin < A0 ? String(pin) : pinName(pin)));
  offer(input, 'pins', names);
}

/** Offers the phases of the node's game. In a field of several, a click adds a phase or takes it away. */
export function offerPhases(flow: Flow, input: JQuery, node: FlowNode, field: Field<unknown>): void {
  const typed = (): string[] =>
    String(input.val())
      .split(',')
      .flatMap((part) => attempt(() => field.parse(part) as string | string[]) ?? []);
  // The phases that only this node names stay on offer, but not each half-typed name.
  if (!input.data('phases')) input.data('phases', typed());
  const gameId = flow.gameOf(flow.copiesOf(node.id)[0] ?? node) ?? '';
  const named = [flow.find(gameId) ?? node, ...flow.nodesOfGame(gameId)]
    .filter((other) => flow.originOf(other).stored.id !== node.id)
    .flatMap((other) => [...flow.phasesOf(other, 'enters'), ...flow.phasesOf(other, 'handles')]);
  const names = [...new Set([...named, ...(input.data('phases') as string[])])].sort();

  const toggled = (name: string): string =>
    (typed().includes(name) ? typed().filter((each) => each !== name) : [...typed(), name]).join(', ');
  const takesSeveral = Array.isArray(attempt(() => field.parse('one, two')));
  offer(input, 'phases', names, takesSeveral ? toggled : undefined).attr('aria-pressed', (index) =>
    String(typed().includes(names[index] ?? '')),
  );
}

// The interface of engine/behaviour.ts, writing C in place of doing the work.

import { createRequire } from 'node:module';
import type { GameNode, Phases } from '../../engine/behaviour.js';
import { fileOf } from '../../engine/catalogue.js';
import { attempt } from '../../flow/attempt.js';
import { digitsIn, type Digits } from '../../flow/payloads.js';
import { acts, choice, format, looks, nameOf, pure, string, word, type CType, type Expr } from '../c/tree.js';
import type { ChipNode, Handler } from '../chip-node.js';
import { bounded, codeOf, INT32, numOf, truth, type Numeric } from '../values/numbers.js';
import { asWord, concatenated, pointerTo, textOf, written } from '../values/texts.js';
import { isKnown, Num, Text, Unsupported, type Fields, type Msg, type Value } from '../values/value.js';
import { Waiting } from '../waiting.js';

type Methods<Interface> = Record<keyof Interface, (...args: never[]) => Value>;
type Ticks = { ms: number; onTick: (msg: Msg, share: Num) => void };

/** The interpreter does not even work out the arguments of this. */
export const IGNORED = (): void => undefined;

function timer(node: ChipNode, name: string, onDue: Handler, ticks?: Ticks): Fields {
  const waiting = new Waiting(node, name);
  const { wait } = waiting;
  if (ticks) {
    const share = new Num(looks('wait_share_left', 'float', wait), { min: 0, max: 1 });
    waiting.on('wait_ticks', (msg) => ticks.onTick(msg, share), word(ticks.ms));
  }
  waiting.on('wait_is_over', onDue);
  let hasStart = false;
  return {
    start: (ms: Numeric, msg: Msg) => {
      hasStart = true;
      waiting.start('wait_start', msg, codeOf(ms));
    },
    stop: () => node.do('wait_stop', wait),
    isRunning: () => (hasStart || !waiting.isUsedOnce) && truth(looks('wait_is_running', 'bool', wait)),
  };
}

function stopwatch(node: ChipNode, name?: string): Fields {
  const variable = (role: string, type: CType): Expr =>
    node.pass.shared(`stopwatch ${name ? `${node.stored.z} ${name}` : node.stored.id} ${role}`, () =>
      nameOf(node.global(role, type, name ? { name: `${name} ${role}` } : {})),
    );
  const [started, hasStarted] = [variable('started ms', 'uint32_t'), variable('has started', 'bool')];
  return {
    start: () => {
      node.out.set(started, looks('millis', 'uint32_t'));
      node.out.set(hasStarted, codeOf(true));
    },
    hasStarted: () => truth(hasStarted),
    read: () => new Num(looks('ms_since', 'int32_t', started), { ...INT32, min: 0 }),
  };
}

/** A state that the node forgets when a phase ends is cleared when the next phase that uses it begins. */
function whenPhaseEnds(node: ChipNode, forget: () => void): void {
  const { pass, out, stored } = node;
  const [inPhase, outside] = [`${stored.id} is used in a phase`, `${stored.id} is used outside phases`];
  const isOwed = nameOf(node.global('is in phase', 'bool'));
  node.observers.push((msg) => {
    pass.findings.add(msg.get('visit') ? inPhase : outside);
    if (msg.get('visit')) out.set(isOwed, codeOf(true));
  });
  pass.atEnd(() => {
    if (!pass.findings.has(inPhase)) return;
    const isMixed = pass.findings.has(outside);
    const reset = (): void => {
      out.set(isOwed, codeOf(false));
      forget();
    };
    for (const phase of isMixed ? pass.phases.all.values() : pass.phases.around(stored))
      phase.resets.push(...pass.routines.guarded(stored, () => out.if(!isMixed || truth(isOwed), reset)));
  });
}

function digits(node: ChipNode, name: string, given: Value, form: Digits): Numeric {
  const [value, range] = [node.required(name, given), { min: 0, max: 10 ** form.count - 1, isWhole: true }];
  if (isKnown(value))
    return attempt(() => digitsIn(name, value, form)) ?? node.fail(`${name} must be ${form.wanted}`);
  if (!(value instanceof Text)) return node.number(name, value, range);
  const read = pure('text_as_digits', 'int32_t', pointerTo(node.out, value), word(form.count));
  return node.number(name, node.out.held(new Num(read, { ...range, min: -1 }), name), range);
}

function phasesOf(node: ChipNode): Methods<Phases> {
  const { pass, out } = node;
  const { phases } = pass;
  return {
    enter: (phase: string, msg: Msg) => phases.enter(phase, msg),
    whenEntered: (phase: string, listener: Handler) => void phases.named(phase).listeners.push(listener),
    during: (names: string[], listener: Handler) => (msg: Msg) =>
      out.if(phases.isIn(names), () => listener(msg.with({ visit: true }))),
    beginPlay: () => pass.play.begin(),
    logRound: ({ number, answer, takenMs, allowedMs, won }: Fields) => {
      pass.play.ensureBegun();
      const verdict =
        won instanceof Num
          ? new Text([choice(won.code, string('won'), string('lost'), 'text')], 4)
          : won
            ? 'won'
            : 'lost';
      const words = [
        'round: asked ',
        number,
        ', answered ',
        answer,
        ' in ',
        takenMs,
        ' of ',
        allowedMs,
        ' ms, ',
        verdict,
      ];
      node.do('log_line', format(textOf(concatenated(words.map((each) => written(out, each)))).pieces));
    },
  };
}

function serviceOf(node: ChipNode, type: string, id: string): Fields {
  const { flow } = node.pass;
  const [config, file] = [flow.find(id), fileOf(type, 'chip.js')];
  const settings = config?.type === type && flow.settingsOf(config);
  if (!settings || !file) throw new Unsupported(`its ${type} is missing, or has an error`);
  const { serviceFor } = createRequire(file)(file) as {
    serviceFor: (user: ChipNode, settings: unknown) => Fields;
  };
  return serviceFor(node, settings);
}

/** `nameOfResult` is that of the constant which the behaviour is defining. */
export function gameNodeOf(node: ChipNode, nameOfResult: () => string | undefined): Methods<GameNode> {
  const { pass, out, stored } = node;
  const random = (from: Numeric, to: Numeric): Value => {
    pass.play.useRandom();
    const draw = (type: Expr['type']): Expr =>
      out.declare('drawn', acts('random_between', 'int32_t', codeOf(from), codeOf(to)), type);
    const [min, max] = [numOf(from).bounds.min, numOf(to).bounds.max];
    // Even a draw with one outcome moves the generator on.
    if (min === max) draw('int32_t');
    return bounded({ min, max, isWhole: true }, draw);
  };
  return {
    random,
    send: (port: number, msg: Msg) => node.send(port, msg),
    status: IGNORED,
    drop: IGNORED,
    get: (variable: string) => pass.variables.get(stored, 'flow', variable),
    set: (variable: string, value: Value) => pass.variables.set(stored, 'flow', variable, value),
    list: (list: string) => pass.variables.list(stored, list),
    append: (list: string, item: Value, most: number) =>
      pass.variables.append(stored, list, item, most, () => node.fail(`flow.${list} is full`)),
    shorten: (list: string, length: Numeric) => pass.variables.shorten(stored, list, length),
    put: (list: string, index: Numeric, item: Value) => pass.variables.put(stored, list, index, item),
    mark: (list: string, index: Numeric, property: string, value: Value) =>
      pass.variables.mark(stored, list, index, property, value),
    fail: (text: Text | string) =>
      node.fail(
        textOf(text)
          .pieces.map((piece) => (piece.kind === 'string' ? piece.text : 'that'))
          .join(''),
      ),
    word: (value: Value) => asWord(out, node.required('msg.payload', value ?? '')),
    digits: (name: string, value: Value, form: Digits) => digits(node, name, value, form),
    number: node.number.bind(node),
    level: node.level.bind(node),
    readNumber: node.readNumber.bind(node),
    timer: (onDue: Handler, options?: { ticks?: Ticks }) =>
      timer(node, nameOfResult() ?? 'timer', onDue, options?.ticks),
    stopwatch: (name?: string) => stopwatch(node, name),
    service: (type: string, id: string) => serviceOf(node, type, id),
    whenPressesAreLost: IGNORED,
    phasesOf: () => phasesOf(node),
    whenPhaseEnds: (forget: () => void) => whenPhaseEnds(node, forget),
    whenPlayBegins: (listener: () => void) => void pass.play.listeners.push(listener),
    whenPlayEnds: (listener: () => void) => pass.play.whenEnded(stored, listener),
  };
}

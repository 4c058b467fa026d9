// Lays a program out as the sketch's own files.

import type { Flow } from '../flow/flow.js';
import { grouped } from '../flow/grouped.js';
import { textOf } from '../flow/stored.js';
import { printed, type Spelling } from './c/expressions.js';
import { commentOf, Names } from './c/names.js';
import { declarator, indented, line, linesOf, wrapped, type Line } from './c/statements.js';
import { allOf, partsIn, partsOf, variableIn, type Routine, type Variable } from './c/tree.js';
import type { Library } from './library.js';
import type { Program } from './pass.js';

export interface Layout {
  title: string;
  program: Program;
  setup: Routine;
  events: Routine;
  /** All of them, each after those that it calls. */
  routines: Routine[];
}

const BLANK = line('');
const paragraphs = (...blocks: Line[][]): Line[] =>
  blocks
    .filter(({ length }) => length > 0)
    .flatMap((block, index) => (index > 0 ? [BLANK, ...block] : block));
const titled = (title: string, lines: Line[]): Line[] =>
  lines.length > 0 ? [line(commentOf(title)), ...lines] : [];
const isPin = ({ name }: Variable): boolean => name.endsWith(' pin');

function variablesIn({ body }: Routine): Variable[] {
  const used = allOf(body).flatMap((each) => [
    ...(each.kind === 'set' ? [variableIn(each.target)] : []),
    ...partsIn(each).map(({ variable }) => variable),
  ]);
  const inTables = used.flatMap((variable) => partsOf(variable?.initial).map((part) => part.variable));
  return [...new Set([...inTables, ...used])].filter((variable) => variable !== undefined);
}

export class Printer {
  private readonly names: Names;
  private readonly members = new Names();
  private readonly spelt = new Map<Variable | Routine | string, string>();
  /** The functions that use each variable. */
  private readonly users: Map<Variable, Routine[]>;

  constructor(
    private readonly flow: Flow,
    private readonly layout: Layout,
    private readonly library: Library,
  ) {
    const { routines, program, setup, events } = layout;
    this.names = new Names(library.names);
    this.users = grouped(routines, variablesIn);
    for (const { name } of program.phases)
      this.spelt.set(name, this.names.take(`phase ${name}`, { lead: 'the', isUpper: true }));
    for (const variable of this.users.keys()) {
      const { name, scope } = variable;
      if (scope === 'flow') this.spelt.set(variable, `flow.${this.members.take(name)}`);
      else if (scope !== 'local')
        this.spelt.set(
          variable,
          this.names.take(name, { lead: variable.isOurWord ? '' : 'the', isUpper: scope !== 'global' }),
        );
    }
    for (const versions of grouped(routines, ({ name }) => [name]).values()) {
      for (const routine of versions.filter((each) => each !== setup && each !== events)) {
        const own = routine.traits.filter(
          (trait) => /^[A-Z]+$/.test(trait) || !versions.every(({ traits }) => traits.includes(trait)),
        );
        this.spelt.set(
          routine,
          this.names.take([routine.name, ...own.slice(0, 1)].join(' '), { lead: 'on' }),
        );
      }
    }
  }

  get config(): Line[] {
    const settings = this.withScope('setting').filter(({ ruleNodes }) => !ruleNodes);
    const pins = settings.filter(isPin).sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    const groups = grouped(
      settings.filter((each) => !isPin(each)),
      ({ node }) => [node ? textOf(this.flow.originOf(node).groups.at(-1), 'name') : ''],
    );
    const constants = (variables: Variable[]): Line[] =>
      variables.map((each) => this.declaration(each, 'const '));
    return paragraphs(
      [
        line(
          commentOf(
            `The pins, times and factors of ${this.layout.title}. Each may be changed, within the range beside it.`,
          ),
        ),
        line('#pragma once'),
      ],
      [line('#include <Arduino.h>'), ...(this.rules ? [line('#include "rules.h"')] : [])],
      titled('Pins', constants(pins)),
      ...[...groups].map(([group, variables]) => titled(group || 'Settings', constants(variables))),
    );
  }

  /** Apart from config.h, since it remembers the flow's values. Undefined for a game that saves no score. */
  get rules(): Line[] | undefined {
    const settings = this.withScope('setting');
    const id = settings.find(({ ruleNodes }) => ruleNodes);
    if (!id) return undefined;
    const edits = settings
      .filter((each) => each !== id && !isPin(each) && each.node && id.ruleNodes?.has(each.node))
      .map((each, place) => ` \\\n    ^ edit_of(${place}, ${this.spelt.get(each)}, ${each.initial?.text})`);
    return `// Scores are ranked by this number, which stands for the rules. If you give one of the settings below
// another value in config.h, the number changes by itself, and new leaderboards begin.
#pragma once

#include "src/game/edits.h"

#define ${this.spelt.get(id)} (${id.initial?.text}${edits.join('')})`
      .split('\n')
      .map((text) => line(text));
  }

  get sketch(): Line[] {
    const { title, program, routines, setup, events } = this.layout;
    const flowVariables = this.withScope('flow');
    const members = flowVariables.map((each) =>
      line(`${declarator(each, this.spelt.get(each)?.slice('flow.'.length) ?? '')};`),
    );
    const shared = this.withScope('global').filter((variable) => !this.isPrivate(variable));
    const body = paragraphs(
      [
        line(
          `enum Phase : uint8_t { ${program.phases.map(({ name }) => this.spelt.get(name)).join(', ')} };`,
        ),
      ],
      members.length > 0
        ? titled("The flow's variables", [line('static struct {'), ...indented(members), line('} flow;')])
        : [],
      this.withScope('table').map((each) => this.declaration(each, 'static const ')),
      titled('What the nodes remember, and what they wait for', this.statics(shared)),
      ...routines.filter((each) => each !== setup && each !== events).map((each) => this.function(each)),
      [line('void setup() {'), ...indented(this.bodyOf(setup)), line('}')],
      [line('void loop() {'), ...indented(this.loop()), line('}')],
    );
    const heading = [
      `${title}, for an Arduino UNO or Nano. It was generated from the game's Node-RED flow.`,
      '',
      'The game is always in one phase, and loop() calls the function of that phase again and again.',
      'Nothing here waits: a function starts a timer or a drawing, returns, and asks later if it is done.',
      'The pins and times are in config.h. The code in src/ works the parts, and has no rule of the game.',
    ];
    const headers = [
      'config.h',
      ...program.headers.keys(),
      ...this.library.headersFor(body.map(({ text }) => text)),
    ];
    return paragraphs(
      heading.map((text) => line(commentOf(text).trim())),
      headers.map((path) => line(`#include "${path}"`)),
      body,
    ).flatMap(wrapped);
  }

  private withScope(scope: Variable['scope']): Variable[] {
    return [...this.users.keys()].filter((variable) => variable.scope === scope);
  }

  /** It is then declared in the one function that uses it. */
  private isPrivate(variable: Variable): boolean {
    return variable.scope === 'global' && this.users.get(variable)?.length === 1;
  }

  private spelling(): Spelling {
    const locals = this.names.inner();
    const own = new Map<Variable, string>();
    return {
      phase: (name) => this.spelt.get(name) ?? '',
      routine: (routine) => this.spelt.get(routine) ?? '',
      variable: (variable) =>
        this.spelt.get(variable) ??
        own.get(variable) ??
        (own.set(variable, locals.take(variable.name)).get(variable) as string),
    };
  }

  private declaration(variable: Variable, lead: string): Line {
    const { initial, comment, node, type } = variable;
    const value = initial && printed(initial, this.spelling());
    const isZero = variable.scope === 'global' && (value === '0' || value === 'false');
    const text = `${lead}${declarator(variable, this.spelt.get(variable) ?? '')}${type === 'Note' ? ' PROGMEM' : ''}${value && !isZero ? ` = ${value}` : ''};`;
    return line(comment ? `${text}  ${commentOf(comment)}` : text, node);
  }

  private statics(variables: Variable[]): Line[] {
    const waits = variables.filter(({ type }) => type === 'Wait');
    const others = variables
      .filter(({ type }) => type !== 'Wait')
      .map((each) => this.declaration(each, 'static '));
    if (waits.length === 0) return others;
    return [...others, line(`static Wait ${waits.map((each) => this.spelt.get(each)).join(', ')};`)];
  }

  private bodyOf(routine: Routine, spelling = this.spelling()): Line[] {
    return [
      ...this.statics(variablesIn(routine).filter((each) => this.isPrivate(each))),
      ...linesOf(routine.body, spelling),
    ];
  }

  private function(routine: Routine): Line[] {
    const { comment, params, type, node } = routine;
    const spelling = this.spelling();
    const list = params.map(
      (param) => `${param.type === 'text' ? 'const char *' : `${param.type} `}${spelling.variable(param)}`,
    );
    return [
      ...(comment ? [line(commentOf(comment), node)] : []),
      line(`static ${type} ${spelling.routine(routine)}(${list.join(', ')}) {`, node),
      ...indented(this.bodyOf(routine, spelling)),
      line('}'),
    ];
  }

  private loop(): Line[] {
    const { program, events } = this.layout;
    const spelling = this.spelling();
    const polls = new Set(program.upkeep.flatMap(({ polls = [] }) => polls));
    const quiet = program.upkeep.flatMap(({ isQuiet }) => (isQuiet ? printed(isQuiet, spelling) : []));
    const cases = program.phases.map(({ name, routine }) =>
      line(`case ${spelling.phase(name)}: ${spelling.routine(routine)}(); break;`, routine.node),
    );
    return paragraphs(
      [...polls].map((poll) => line(`${poll}();`)),
      this.bodyOf(events, spelling),
      [line('switch (current_phase()) {'), ...indented(cases), line('}')],
      [line(`rest(${quiet.join(' && ') || 'true'});`)],
    );
  }
}

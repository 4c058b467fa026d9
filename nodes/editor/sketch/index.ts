// Runs in the editor: "Show the C", and the marks on nodes that cannot be compiled.

import type { EditorRED } from 'node-red';
import type { SketchAnswer } from '../../flow/sketch-answer.js';
import { addMenuItem } from '../menu/items.js';
import { Marks } from './marks.js';
import { Panel } from './panel.js';

declare const RED: EditorRED;

const TAB = 'arcade-sketch';
const TITLE = 'Show the C';
const CHANGES = ['nodes', 'links', 'junctions', 'flows', 'groups', 'subflows'].flatMap((things) =>
  ['add', 'change', 'remove'].map((change) => `${things}:${change}`),
);
/** The compiler waits for a pause in the editing. */
const SETTLE_MS = 400;

async function answerTo(request: JQuery.jqXHR): Promise<SketchAnswer> {
  try {
    return (await request) as SketchAnswer;
  } catch (error) {
    const { status, responseText } = error as JQuery.jqXHR;
    return { refused: [], notice: (status > 0 && responseText) || 'The arcade does not answer.' };
  }
}

function start(marks: Marks): void {
  const panel = new Panel();
  let asked: string | undefined;
  let request: JQuery.jqXHR | undefined;
  let timer: number | undefined;

  const compile = async (): Promise<void> => {
    const flows: unknown = RED.nodes.createCompleteNodeSet({ credentials: false } as never);
    const question = JSON.stringify({ flows, tab: RED.workspaces.active() });
    if (question === asked) return;
    asked = question;
    request?.abort();
    // jQuery's requests carry the editor's login, and go to its admin root.
    const own = (request = $.ajax({
      url: 'arcade/sketch',
      method: 'POST',
      contentType: 'application/json',
      data: question,
    }));
    const answered = await answerTo(own);
    if (own !== request) return;
    // After a failure, the same question is worth asking again.
    if (answered.notice) asked = undefined;
    panel.show(answered);
    marks.show(answered.refused);
  };
  const compileIn = (ms: number): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => void compile(), ms);
  };

  const tab = {
    id: TAB,
    label: 'C',
    name: TITLE,
    iconClass: 'fa fa-code',
    content: panel.element,
    action: addMenuItem(TITLE, () => RED.sidebar.show(TAB)),
  };
  RED.sidebar.addTab({ ...tab, enableOnEdit: true } as never);
  panel.whenOpenedOrClosed(() => {
    if (panel.isOpen) compileIn(0);
  });
  for (const event of [...CHANGES, 'workspace:dirty']) RED.events.on(event, () => compileIn(SETTLE_MS));
  RED.events.on('workspace:change', () => compileIn(0));
  RED.events.on('view:selection-changed', () => panel.followSelection());
  compileIn(0);
}

export function showTheC(): void {
  // Before any node is drawn, or Node-RED gives those of the first tab two badges.
  const marks = new Marks();
  const onLoaded = (): void => {
    RED.events.off('flows:loaded', onLoaded);
    start(marks);
  };
  RED.events.on('flows:loaded', onLoaded);
}

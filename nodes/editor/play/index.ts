// Runs in the editor: the Play sidebar's tab. All else in this folder is loaded when that is first opened.

import type { EditorRED } from 'node-red';
import { addMenuItem } from '../menu/items.js';

declare const RED: EditorRED;

const TAB = 'arcade-play';
const TITLE = 'Play and debug';

function addTab(): void {
  RED.events.off('flows:loaded', addTab);
  const content = $('<div style="height: 100%">');
  const element = content[0] as HTMLElement;
  const action = addMenuItem(TITLE, () => RED.sidebar.show(TAB));
  const tab = { id: TAB, label: 'Play', name: TITLE, iconClass: 'fa fa-gamepad', content, action };
  RED.sidebar.addTab({ ...tab, enableOnEdit: true, pinned: true } as never);

  // Node-RED does not tell a tab when it is shown.
  let failures = 0;
  const opening = new ResizeObserver(() => {
    if (element.offsetWidth === 0) return;
    // A browser does not ask again for a module that has failed.
    import(new URL(`arcade/play.js?try=${failures}`, document.baseURI).href).then(
      () => {
        opening.disconnect();
        if (!element.firstElementChild) element.replaceChildren(document.createElement('arcade-play'));
      },
      () => {
        failures++;
        content.text('The arcade does not answer. Close this sidebar and open it again.');
      },
    );
  });
  opening.observe(element);
}

export function addPlaySidebar(): void {
  RED.events.on('flows:loaded', addTab);
}

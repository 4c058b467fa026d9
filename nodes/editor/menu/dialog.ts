// Runs in the editor: a question in a dialog of Node-RED's.

import { editor } from '../internals.js';

interface Dialog extends JQuery {
  dialog(optionsOrMethod: object | 'close' | 'destroy'): JQuery;
}

export const plain = (text: string): JQuery => $('<p>').text(text);

/** The dialog stays open, and says why, if `act` throws. */
export function ask(title: string, content: JQuery[], verb: string, act: () => void): void {
  if ($('.arcade-dialog').length > 0) return;
  const problem = $('<div class="arcade-error" role="alert">');
  const form = $('<form class="arcade-dialog">').append(...content, problem) as Dialog;
  const submit = (): void => {
    try {
      act();
      form.dialog('close');
    } catch (error) {
      problem.text((error as Error).message);
      form.find('input[type="text"]').trigger('focus');
    }
  };
  form.on('input', () => problem.text(''));
  form.on('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    submit();
  });
  // Behind the dialog, Delete and Ctrl+Z would act on the flow.
  editor.keyboard.disable();
  form.appendTo('#red-ui-editor');
  form.dialog({
    title,
    modal: true,
    resizable: false,
    width: Math.min(460, window.innerWidth - 20),
    classes: { 'ui-dialog': 'red-ui-editor-dialog', 'ui-dialog-titlebar-close': 'hide' },
    buttons: [
      { text: 'Cancel', click: () => form.dialog('close') },
      { text: verb, class: 'primary', click: submit },
    ],
    close: () => {
      // Not for the key that closes it, whose input is gone.
      window.setTimeout(() => editor.keyboard.enable());
      form.dialog('destroy').remove();
      $('#red-ui-workspace-chart').trigger('focus');
    },
  });
  form.find('input[type="text"]').trigger('select');
}

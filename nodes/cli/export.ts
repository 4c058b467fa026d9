import type { Command } from 'commander';
import { userPath } from '../arguments.js';
import type { ExportOptions } from '../hand-in/zip.js';
import { dataOption, flowsOption } from './options.js';

export function defineExport(program: Command): void {
  program
    .command('export')
    .description("write the course's hand-in, assignment-01.zip")
    .argument('[dir]', 'the folder to write it in; by default this one', userPath)
    .option('--video <file-or-link>', 'your video of the game')
    .option('--game <board>', 'the board to document; by default gmb, or the only one')
    .option('--force', 'replace an assignment-01.zip that is there')
    .option('--keep-secrets', 'write it even if the game holds what looks like a password or a key')
    .addOption(dataOption())
    .addOption(flowsOption())
    .action(async (dir: string | undefined, options: ExportOptions) => {
      const { exportZip } = await import('../hand-in/zip.js');
      exportZip(dir ?? userPath('.'), options);
    });
}

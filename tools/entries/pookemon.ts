#!/usr/bin/env node
import { NodeTerminal } from '../../src/view/core/terminal/NodeTerminal.js';
import { CommandLine } from '../cli/CommandLine.js';

// Whoever reads the output may stop early, as `head` does. The game is already saved, so there is nothing to add.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || error.code === 'EIO') process.exit(0);
    throw error;
  });
}

process.exitCode = await new CommandLine(process.argv.slice(2), new NodeTerminal()).run();

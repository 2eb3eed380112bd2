#!/usr/bin/env node
import { NodeTerminal } from '../../src/view/core/terminal/NodeTerminal.js';
import { CommandLine } from '../commands/CommandLine.js';

const commandLine = new CommandLine(process.argv.slice(2), new NodeTerminal());
const streams = { stdout: process.stdout, stderr: process.stderr };
for (const [name, stream] of Object.entries(streams))
  stream.on('error', (error: Error) => process.exit(commandLine.reportOutput(name, error)));

process.exitCode = await commandLine.run();

// A timer that a user's file has left running must not keep the command alive once all is written.
for (const stream of Object.values(streams))
  if (stream.writableLength > 0) await new Promise((resolve) => stream.write('', resolve));
setTimeout(() => process.exit()).unref();

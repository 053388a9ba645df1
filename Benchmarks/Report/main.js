'use strict';
// Prints the score, or with --into FOLDER also rewrites the report there.

const fs = require('node:fs');
const path = require('node:path');
const { parseArgs } = require('node:util');
const { SCORED, UNSCORED, measure } = require('./measure');
const { reportFiles } = require('./page');
const { readable } = require('./text');

const USAGE = 'usage: node main.js TOKAMAK_BENCH [--seconds N] [--allocator NAME | --into FOLDER]';

function printScore({ ours, react, ratio, score }) {
  const print = (name, ...cells) =>
    console.log(name.padEnd(16) + cells.map((cell) => cell.padStart(12)).join(''));
  const printWorkload = (name) =>
    print(name, ...[react.time(name), ours.time(name), ratio(ours, name)].map(readable));
  print('workload', 'React µs', 'Tokamak µs', 'ratio');
  SCORED.forEach(printWorkload);
  print('score', '', '', readable(score(ours)));
  console.log('\nNot scored:');
  UNSCORED.forEach(printWorkload);
}

try {
  const text = { type: 'string' };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seconds: text, allocator: text, into: text },
  });
  if (positionals.length !== 1 || (values.into && values.allocator)) throw new Error(USAGE);
  const { seconds = '0.2', allocator = 'jemalloc', into } = values;
  const results = measure(positionals[0], { seconds, allocator, everything: into !== undefined });
  printScore(results);
  for (const [name, content] of Object.entries(into ? reportFiles(results) : {})) {
    const file = path.join(into, name);
    fs.writeFileSync(`${file}.new`, content);
    fs.renameSync(`${file}.new`, file);
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

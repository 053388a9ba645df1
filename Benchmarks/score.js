'use strict';
// Alternates tokamak-bench with the React yardstick, and prints each ratio and the score.

const { spawnSync } = require('node:child_process');
const path = require('node:path');
const { parseArgs } = require('node:util');

const USAGE = 'usage: node score.js TOKAMAK_BENCH [--seconds N] [--allocator jemalloc|system]';
const ROUNDS = 3;
const SCORED = [
  'create-1k', 'replace-1k', 'update-10th-1k', 'update-all-1k', 'select-1k', 'swap-1k',
  'shuffle-1k', 'remove-1k', 'append-1k', 'clear-1k', 'tree-mount', 'tree-update',
];
// React scans siblings in these, which would flatter the score.
const UNSCORED = ['create-10k', 'leaf-10k'];
const NAMES = [...SCORED, ...UNSCORED];

function runForJson(command, args) {
  const child = spawnSync(command, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  if (child.error) throw child.error;
  if (child.status !== 0) {
    throw new Error(`${[command, ...args].join(' ')} ended with ${child.signal ?? child.status}.`);
  }
  return JSON.parse(child.stdout);
}

// `rounds` holds, for each round, the results by workload name.
function bestMedian(rounds, name) {
  const best = Math.min(...rounds.map((round) => round[name]?.medianMicroseconds));
  if (!(best > 0)) throw new Error(`A round has no time for ${name}.`);
  return best;
}

function printRow(name, ...cells) {
  console.log(name.padEnd(16) + cells.map((cell) => cell.padStart(12)).join(''));
}

function printScore(ours, react) {
  const decimal = (value, digits) =>
    value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });
  const ratio = (name) => bestMedian(react, name) / bestMedian(ours, name);
  const printWorkload = (name) => {
    const times = [react, ours].map((rounds) => decimal(bestMedian(rounds, name), 1));
    printRow(name, ...times, decimal(ratio(name), 2));
  };
  const meanLog = SCORED.reduce((sum, name) => sum + Math.log(ratio(name)), 0) / SCORED.length;

  printRow('workload', 'React µs', 'Tokamak µs', 'ratio');
  SCORED.forEach(printWorkload);
  printRow('score', '', '', decimal(Math.exp(meanLog), 2));
  console.log('\nNot scored:');
  UNSCORED.forEach(printWorkload);
}

function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seconds: { type: 'string' }, allocator: { type: 'string' } },
  });
  if (positionals.length !== 1) throw new Error(USAGE);
  const { seconds = '0.5', allocator = 'jemalloc' } = values;
  const shared = ['--filter', `^(${NAMES.join('|')})$`, '--seconds', seconds];

  const ours = [];
  const react = [];
  let yardstick;
  for (let round = 1; round <= ROUNDS; round++) {
    console.error(`Round ${round} of ${ROUNDS}`);
    const run = runForJson(positionals[0], [...shared, '--format=json', '--allocator', allocator]);
    ours.push(Object.fromEntries(run.workloads.map((workload) => [workload.name, workload])));
    yardstick = runForJson(process.execPath, [path.join(__dirname, 'React/run.js'), ...shared]);
    react.push(yardstick.workloads);
  }
  printScore(ours, react);
  console.log(`\nBest median of ${ROUNDS} rounds. ${yardstick.engine}; allocator: ${allocator}.`);
}

try {
  main();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

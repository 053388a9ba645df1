'use strict';
// Alternates tokamak-bench with the React yardstick.

const { spawnSync } = require('node:child_process');
const path = require('node:path');
const { compileTimes } = require('./compile');

// Many short rounds, so that each side meets the machine at its best.
const ROUNDS = 6;
// Every so many rounds also run the workloads that React does not.
const FULL_EVERY = 2;
const SCORED = [
  'create-1k', 'replace-1k', 'update-10th-1k', 'update-all-1k', 'select-1k', 'swap-1k',
  'shuffle-1k', 'remove-1k', 'append-1k', 'clear-1k', 'tree-mount', 'tree-update',
];
// React's scans of siblings grow with the table, and in these would swamp the score.
const UNSCORED = ['create-10k', 'leaf-10k'];
const SIZES = ['1k', '10k', '100k'];
// Ways to write one page, each with the workload of React whose rows do the same work.
const HTML = [
  { way: 'Typed tags', name: 'html-tags-1k', peer: 'html-bare-1k' },
  { way: 'HTMLHost, with handlers', name: 'html-1k', peer: 'html-1k' },
  { way: 'Element', name: 'html-elements-1k', peer: 'html-bare-1k' },
  { way: 'A loop by hand', name: 'html-floor-1k', peer: 'html-bare-1k' },
];
// How our components are written, fastest first.
const FORMS = { markup: 'Markup', foreach: 'ForEach', map: 'map' };
// Each form of these runs on the host that links a tree.
const LINKED = [...SCORED, 'screen'];
// Rows with bound handlers are a further line of the score. A tree has no handlers.
const linked = (form, name) =>
  `linked-${form === 'bound' && name.startsWith('tree') ? 'markup' : form}-${name}`;

function runForJson(command, args) {
  const child = spawnSync(command, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  if (child.error) throw child.error;
  if (child.status !== 0) {
    throw new Error(`${[command, ...args].join(' ')} ended with ${child.signal ?? child.status}.`);
  }
  return JSON.parse(child.stdout);
}

function checked(value, what) {
  if (!Number.isFinite(value)) throw new Error(`A round has no value for ${what}.`);
  return value;
}

const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

// The rounds of one of our configurations.
class Rounds {
  runs = [];

  #each(name, read) {
    const results = this.runs.flatMap((run) => run.workloads.filter((it) => it.name === name));
    return (results.length ? results : [{}]).map((result) => checked(read(result), name));
  }

  times = (name) => this.#each(name, (it) => it.p50Microseconds);
  time = (name) => Math.min(...this.times(name));
  metric = (name, field) => median(this.#each(name, (it) => it[field]));
  figures = (name, figure) => this.#each(name, (it) => it.figures?.[figure]);
  figure = (name, figure) => median(this.figures(name, figure));
}

// With `everything`, also the system allocator, React's latency, our other workloads and compiling.
function measure(bench, { seconds, allocator, everything }) {
  const only = (names) => ['--filter', `^(${names.join('|')})$`, '--seconds', seconds];
  const onLinkedHost = linked('\\w+', `(${LINKED.join('|')})`);
  const besideReact = [onLinkedHost, ...UNSCORED.map((name) => `markup-${name}`), ...HTML.map((it) => it.name)];
  const runOurs = (...args) => runForJson(bench, ['run', '--format=json', ...args]);
  const runReact = (...args) =>
    runForJson(process.execPath, [path.join(__dirname, '../React/run.js'), ...args]);

  // A ratio between two of our workloads comes from `full`, where both have as many rounds.
  const [ours, full, system] = [new Rounds(), new Rounds(), new Rounds()];
  const [reactRuns, latencies] = [[], []];
  for (let round = 1; round <= ROUNDS; round++) {
    console.error(`Round ${round} of ${ROUNDS}`);
    const isFull = everything && round % FULL_EVERY === 1;
    ours.runs.push(runOurs(...(isFull ? [] : only(besideReact)), '--allocator', allocator));
    reactRuns.push(runReact(...only([...LINKED, ...UNSCORED, ...HTML.map((it) => it.peer)])));
    if (!isFull) continue;
    full.runs.push(ours.runs.at(-1));
    system.runs.push(runOurs(...only([onLinkedHost]), '--allocator', 'system'));
    latencies.push(runReact('--latency').latency);
  }
  const react = {
    engine: reactRuns[0].engine,
    times: (name) => reactRuns.map((run) => checked(run.workloads[name]?.medianMicroseconds, name)),
    time: (name) => Math.min(...react.times(name)),
    latencies: (percent) => latencies.map((it) => it.arrivalToCommit[`p${percent}Microseconds`]),
    latency: (percent) => median(react.latencies(percent)),
    latencySamples: median(latencies.map((it) => it.samples)),
  };
  const ratio = (rounds, form, name) => react.time(name) / rounds.time(linked(form, name));
  const score = (rounds, form, names = SCORED) =>
    geometricMean(names.map((name) => ratio(rounds, form, name)));
  const roundScores = (form) =>
    reactRuns.map((_, round) =>
      geometricMean(SCORED.map((name) => react.times(name)[round] / ours.times(linked(form, name))[round])));
  const compiles = everything ? compileTimes(path.dirname(path.dirname(bench))) : [];
  return { ours, full, system, react, ratio, score, roundScores, seconds, compiles };
}

module.exports = { FORMS, FULL_EVERY, HTML, ROUNDS, SCORED, SIZES, UNSCORED, linked, measure };

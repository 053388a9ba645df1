'use strict';
// The files of the report.

const { barChart, growthChart } = require('./charts');
const { COMPONENTS, HOSTS } = require('./compile');
const { FORMS, FULL_EVERY, HTML, ROUNDS, SCORED, UNSCORED, linked } = require('./measure');
const { plain, readable, table } = require('./text');

const SIZES = ['1k', '10k', '100k'];
const forms = Object.keys(FORMS);
const range = (values) => `${readable(Math.min(...values))} to ${readable(Math.max(...values))}`;

function charts({ ours, full, react, ratio, score }) {
  const ratios = SCORED.map((name) => [name, ...forms.map((form) => ratio(ours, form, name))]);
  const latency = (percent) => ours.figure('transition-10k', `input latency p${percent} µs`);
  return {
    'ratio.svg': barChart(
      'Times as fast as React, on jemalloc (more is better)',
      Object.values(FORMS),
      [...ratios, ['score', ...forms.map((form) => score(ours, form))]],
      '×',
    ),
    'growth.svg': growthChart('Time by the size of the table', [1e3, 1e4, 1e5], [
      ['Create every row', SIZES.map((size) => full.time(`create-${size}`))],
      ["Set one row's state", SIZES.map((size) => full.time(`leaf-${size}`))],
    ]),
    'latency.svg': barChart(
      'Urgent input during a 10,000-row transition (less is better)',
      ['Tokamak', 'React'],
      [50, 99].map((percent) => [`p${percent}`, latency(percent), react.latency(percent)]),
      ' µs',
    ),
  };
}

function page({ ours, full, system, react, ratio, score, roundScores, seconds, compiles }) {
  const { machine, toolchain, allocator, commit, workloads } = ours.runs[0];
  const compared = (rounds, name) => [
    name, react.time(name),
    ...forms.flatMap((form) => [rounds.time(linked(form, name)), ratio(rounds, form, name)]),
  ];
  const beside = (rounds) =>
    table(['Workload', 'React µs', ...forms.flatMap((form) => [`${FORMS[form]} µs`, 'Ratio'])], [
      ...SCORED.map((name) => compared(rounds, name)),
      ['Score', '', ...forms.flatMap((form) => ['', score(rounds, form)])],
      ['screen, not scored', ...compared(rounds, 'screen').slice(1)],
    ]);
  const scores = Object.entries({ ...FORMS, bound: 'Markup with bound handlers' }).map(([form, name]) => [
    name, score(ours, form), score(system, form),
  ]);
  const spread = [
    ...SCORED.map((name) => [
      name, range(react.times(name)), ...forms.map((form) => range(ours.times(linked(form, name)))),
    ]),
    ['Score within a round', '', ...forms.map((form) => range(roundScores(form)))],
  ];
  const without = (...names) => SCORED.filter((name) => !names.includes(name));
  const trimmed = forms.map((form) => [
    FORMS[form], score(ours, form), score(ours, form, without('swap-1k')),
    score(ours, form, without('select-1k', 'swap-1k', 'remove-1k')),
  ]);
  const unscored = UNSCORED.map((name) => [
    name, react.time(name), ours.time(name), react.time(name) / ours.time(name),
  ]);
  const html = HTML.map(({ way, name, peer }) => [
    way, react.time(peer), ours.time(name), react.time(peer) / ours.time(name),
    range(ours.times(name).map((time, round) => react.times(peer)[round] / time)),
  ]);
  const all = workloads.filter(({ name }) => !/^linked-(map|foreach|markup|bound)-/.test(name)).map((it) => [
    it.name, range(ours.times(it.name)), ours.metric(it.name, 'p99Microseconds'), it.allocations,
    it.renders ?? '-', it.hostCalls ?? '-',
  ]);
  const figures = workloads.flatMap(({ name, figures }) =>
    Object.keys(figures ?? {}).map((figure) => [
      `${name}: ${figure}`, ours.figure(name, figure), range(ours.figures(name, figure)),
    ]),
  );
  const floors = workloads.filter(({ name }) => name.startsWith('floor-')).map(({ name }) => {
    const [whole, floor] = [full.time(name.slice('floor-'.length)), full.time(name)];
    return [name.slice('floor-'.length), whole, floor, `${Math.round((100 * floor) / whole)}%`];
  });
  const growth = ['create', 'churned-create', 'markup-create', 'markup-churned-create', 'leaf'].map((job) => [
    job,
    ...[1, 2].map((to) => full.time(`${job}-${SIZES[to]}`) / full.time(`${job}-${SIZES[to - 1]}`)),
  ]);
  const input = (figure) => ours.figure('transition-10k', `input ${figure}`);
  const latencies = [
    [
      'Tokamak', input('samples'), input('latency p50 µs'), input('latency p99 µs'),
      range(ours.figures('transition-10k', 'input latency p99 µs')),
    ],
    ['React', react.latencySamples, react.latency(50), react.latency(99), range(react.latencies(99))],
  ];

  return `# Performance

The score says how many times as fast as React each way of writing components is. A program gets the
system allocator unless it links another. \`make report\` measures every figure here and rewrites this
folder.

${table(['Form', 'Score on jemalloc', 'On the system allocator'], scores)}

![Ratio to React for each scored workload](ratio.svg)

## Method

For the score, both sides run [the workloads](../Benchmarks/README.md) on a host that links a tree and
keeps each node's text and handler. React has its production build and a pre-touched 256 MB young
generation. Every step's host calls are checked, and both sides check their output.

The two alternate for ${ROUNDS} rounds of ${plain(seconds)} s a workload. ${ROUNDS / FULL_EVERY} of our rounds take 0.5 s and run every workload, and
the system allocator has ${ROUNDS / FULL_EVERY} more. A time is the best of the rounds' medians, and any other figure is the
median of the rounds. The score is the geometric mean of React's time over ours on twelve workloads.

Times on a shared machine swing by as much as 2x between runs, so small gaps prove nothing.

| | |
|---|---|
| Machine | ${plain(`${machine.processor}, ${machine.cores} cores, ${machine.system}`)} |
| Tokamak | ${plain(`${toolchain}, ${allocator}, commit ${commit?.replace(/(?<=^.{10})[0-9a-f]+/, '')}`)} |
| Yardstick | ${plain(react.engine)} |

## What flatters either side

In Tokamak's favour:

- React scans for a sibling to insert before, which is most of its swap-1k. It is also about half of its
  create-1k, replace-1k and append-1k, as a copy with the scan taken out shows. Halving those three
  takes 16% off each score.
- React has no form that skips unchanged rows unbuilt, as \`ForEach\` does in select-1k, swap-1k and remove-1k.
  Those three ratios lift the mean, so the table below has the score without them.
- Our host reads props through views. A \`Renderer\`, which takes nodes, has markup build those after all.
- Our times leave out the idle turns in which a root gives spare memory back, which also undoes the
  scatter of a churned arena.
- Latency mostly shows how often each side yields: we do every 0.5 ms, and React every 5 ms. Ours is
  also on the null renderer, while React links a tree.
- React 18.2 is the only yardstick. Other engines are faster than it, and none of them is run here.

In React's favour:

- Its garbage collection misses most samples, while our times include freeing. clear-1k is mostly that.
- Its young generation is large and touched beforehand, and its code is warm.
- Its latency leaves out the inputs that arrive during a transition's commit, which are our tail.

${table(['Form', 'Score on jemalloc', 'Without swap-1k', 'Without all three'], trimmed)}

## Beside React

On jemalloc:

${beside(ours)}

On the system allocator:

${beside(system)}

These are in the \`map\` form, on the null renderer and jemalloc. They are not scored, because React's
scans of siblings grow with the table:

${table(['Workload', 'React µs', 'Tokamak µs', 'Ratio'], unscored)}

## Spread between rounds

The least and the most of the rounds' medians, in µs, on jemalloc.

${table(['Workload', 'React', ...Object.values(FORMS)], spread)}

## HTML

The 1,000-row table as one string, beside \`react-dom/server\`. React's rows make handlers only where ours
do. The loop has no components, and is the floor: typed tags take
${(ours.time('html-tags-1k') / ours.time('html-floor-1k')).toFixed(1)} times as long.

${table(['Written as', 'React µs', 'Tokamak µs', 'Ratio', 'Within a round'], html)}

## The floor

The nodes of the \`map\` form, built and freed with no engine. The other forms win by not building them.
A workload and its floor run at different moments, so noise can put a share above 100%.

${table(['Workload', 'Tokamak µs', 'Floor µs', 'Floor as a share'], floors)}

## Growth

![Time by the size of the table](growth.svg)

${table(['Job', '10,000 rows over 1,000', '100,000 over 10,000'], growth)}

## Latency

From an input's arrival to its commit, on a real queue. Each side keeps starting new transitions. A
figure is the median of ${ROUNDS / FULL_EVERY} rounds.

${table(['Engine', 'Samples a round', 'p50 µs', 'p99 µs', 'p99 over the rounds'], latencies)}

![Latency of urgent input](latency.svg)

## Compiling

One file of ${COMPONENTS} components, each of ${HOSTS} hosts in a shape of its own.

${table(['Build', 'With render, s', 'As markup, s', 'Ratio'], compiles.map((row) => [...row, row[2] / row[1]]))}

## Every workload

On jemalloc, and on the null renderer unless the name says that it is linked. Counts are for one step. \`baseline.json\` holds them, and \`.ci/run\` checks
them, but for create-100k and leaf-100k in their forms, clock-update-100k, and the racing counts of
html-loads.

${table(['Workload', 'p50 µs, over the rounds', 'p99 µs', 'Allocations', 'Renders', 'Host calls'], all)}

## Other figures

${table(['Figure', 'Median', 'Over the rounds'], figures)}
`;
}

function reportFiles(results) {
  const baseline = `${JSON.stringify(results.ours.runs[0], null, 2)}\n`;
  return { ...charts(results), 'README.md': page(results), 'baseline.json': baseline };
}

module.exports = { reportFiles };

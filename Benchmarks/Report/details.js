'use strict';
// The page of the report that only maintainers need.

const fs = require('node:fs');
const path = require('node:path');
const { COMPONENTS, HOSTS } = require('./compile');
const { FORMS, SCORED, SIZES, linked } = require('./measure');
const { range, table } = require('./text');

const forms = Object.keys(FORMS);

// What a workload's figures mean, from its row in the tables of Benchmarks/README.md.
function meaning(workload) {
  const rows = fs.readFileSync(path.join(__dirname, '../README.md'), 'utf8').split('\n')
    .filter((line) => line.startsWith('| ')).map((line) => line.slice(2, -2).split(' | '));
  const row = rows.find(([names]) => names.split(', ').includes(workload));
  if (!row) return 'It is not described yet.';
  const isGrowth = row.length === 4;
  return isGrowth ? `The time at the large size, and its growth: ${row[1]}.` : `Figures: ${row[2]}.`;
}

function details({ ours, full, system, react, ratio, score, compiles }) {
  const { workloads } = ours.runs[0];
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
  const spread = SCORED.map((name) => [
    name, range(react.times(name)), ...forms.map((form) => range(ours.times(linked(form, name)))),
  ]);
  const floors = workloads.filter(({ name }) => name.startsWith('floor-')).map(({ name }) => {
    const [whole, floor] = [full.time(name.slice('floor-'.length)), full.time(name)];
    return [name.slice('floor-'.length), whole, floor, `${Math.round((100 * floor) / whole)}%`];
  });
  const growth = ['create', 'churned-create', 'markup-create', 'markup-churned-create', 'leaf'].map((job) => [
    job,
    ...[1, 2].map((to) => full.time(`${job}-${SIZES[to]}`) / full.time(`${job}-${SIZES[to - 1]}`)),
  ]);
  const all = workloads.filter(({ name }) => !/^linked-(map|foreach|markup|bound)-/.test(name)).map((it) => [
    it.name, range(ours.times(it.name)), ours.metric(it.name, 'p99Microseconds'), it.allocations,
    it.renders ?? '-', it.hostCalls ?? '-',
  ]);
  const figures = workloads.filter((it) => Object.keys(it.figures ?? {}).length).map(({ name, figures }) => {
    const rows = Object.keys(figures).map((it) => [it, ours.figure(name, it), range(ours.figures(name, it))]);
    return `**${name}.** ${meaning(name)}\n\n${table(['Figure', 'Median', 'Over the rounds'], rows)}`;
  });

  return `# Performance in detail

Figures for those who change the engine, from the same run as [the report](README.md), which has the method.
[The workloads](../Benchmarks/README.md) are described with their code.

## Each form beside React

The best time of each, and React's over ours. On jemalloc:

${beside(ours)}

On the system allocator:

${beside(system)}

## Spread between rounds

The least and the most of the rounds' medians, in µs, on jemalloc. Where two ranges overlap, the
difference is within the noise.

${table(['Workload', 'React', ...Object.values(FORMS)], spread)}

## The floor

The time to build and free the nodes of the \`map\` form with no engine. The other forms win by not building
them. A workload and its floor run at different moments, so noise can put a share above 100%.

${table(['Workload', 'Tokamak µs', 'Floor µs', 'Floor as a share'], floors)}

## Growth

The time of a job over that of a tenth of it. 10 is linear, and 1 is constant. The larger sizes no longer
fit the processor's caches.

![Time by the size of the table](growth.svg)

${table(['Job', '10,000 rows over 1,000', '100,000 over 10,000'], growth)}

## Compiling

The time to compile one file of ${COMPONENTS} components, each of ${HOSTS} hosts in a shape of its own.

${table(['Build', 'With render, s', 'As markup, s', 'Ratio'], compiles.map((row) => [...row, row[2] / row[1]]))}

## Every workload

On jemalloc, and on the null renderer unless the name says that it is linked. Counts are for one step.
\`baseline.json\` holds them, and \`.ci/run\` checks them, but for create-100k and leaf-100k in their forms,
clock-update-100k, and the racing counts of html-loads. The allocations of html-export-100k may vary by 0.5%.

${table(['Workload', 'p50 µs, over the rounds', 'p99 µs', 'Allocations', 'Renders', 'Host calls'], all)}

## Figures of single workloads

${figures.join('\n\n')}
`;
}

module.exports = { details };

'use strict';
// The page of the report that users read.

const { FORMS, FULL_EVERY, HTML, ROUNDS, SCORED, UNSCORED, linked } = require('./measure');
const { plain, range, table } = require('./text');

const forms = Object.keys(FORMS);
const NAMES = { ...FORMS, bound: 'Markup with bound handlers' };

// A gap counts only if it has the same sign in every round.
function noise({ roundScores }) {
  const markup = roundScores('markup');
  return ['bound', 'foreach', 'map'].map((form) => {
    const ratios = roundScores(form).map((score, round) => score / markup[round]);
    const verdict =
      Math.min(...ratios) > 1 ? 'is ahead of markup in every round'
      : Math.max(...ratios) < 1 ? 'is behind markup in every round'
      : 'is within the noise of markup';
    return `- ${NAMES[form]} ${verdict}: ${range(ratios)} times its score.`;
  }).join('\n');
}

function page(results) {
  const { ours, system, react, score, roundScores, seconds } = results;
  const { machine, toolchain, allocator, commit } = ours.runs[0];
  const beside = (label, name, peer) => [
    label, react.time(peer), ours.time(name), react.time(peer) / ours.time(name),
    range(ours.times(name).map((time, round) => react.times(peer)[round] / time)),
  ];
  const besideTable = (first, rows) =>
    table([first, 'React µs', 'Tokamak µs', 'Times as fast', 'In single rounds'], rows);
  const scored = [
    ...SCORED.map((name) => beside(name, linked('markup', name), name)),
    ['Score', '', '', score(ours, 'markup'), range(roundScores('markup'))],
  ];
  const unscored = [
    beside('screen', linked('markup', 'screen'), 'screen'),
    ...UNSCORED.map((name) => beside(name, `markup-${name}`, name)),
  ];
  const scores = Object.entries(NAMES).map(([form, name]) => [
    name, score(ours, form), range(roundScores(form)), score(system, form),
  ]);
  const without = (...names) => SCORED.filter((name) => !names.includes(name));
  const trimmed = forms.map((form) => [
    FORMS[form], score(ours, form), score(ours, form, without('swap-1k')),
    score(ours, form, without('select-1k', 'swap-1k', 'remove-1k')),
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

Tokamak beside React, on [twelve workloads](../Benchmarks/README.md), with markup components and jemalloc.
The score is the geometric mean of the twelve ratios.

${besideTable('Workload', scored)}

![Ratio to React for each scored workload](ratio.svg)

[Live pages](live.md), [typing in GTK](typing.md) and [the linter](linter.md) have their own pages, and
[the details](details.md) are for maintainers. \`make report\` rewrites this page and the details.

## Ways to write a component

Markup is a \`MarkupComponent\` in a \`ForEach\`. The forms named ForEach and map have \`render\` components,
listed by \`ForEach\` or by \`map\` and \`key\`. A program gets the system allocator unless it links another.

${table(['Form', 'Score on jemalloc', 'In single rounds', 'On the system allocator'], scores)}

${noise(results)}

The system allocator runs in rounds of its own, so a gap to jemalloc that is smaller than the range of
single rounds is noise.

## Other workloads

screen is closer to an app, with a reducer, a context and effects. The two of 10,000 rows run on the null
renderer, and would swamp the score, as React's scans of siblings grow with the table.

${besideTable('Workload', unscored)}

## HTML

The 1,000-row table as one string, beside \`react-dom/server\`. React's rows make handlers only where ours
do. The loop has no components, and is the floor: typed tags take
${(ours.time('html-tags-1k') / ours.time('html-floor-1k')).toFixed(1)} times as long.

${besideTable('Written as', HTML.map(({ way, name, peer }) => beside(way, name, peer)))}

## Latency

From an urgent input's arrival to its commit, on a real queue, while transitions of 10,000 rows keep
starting. A figure is the median of ${ROUNDS / FULL_EVERY} rounds.

${table(['Engine', 'Samples a round', 'p50 µs', 'p99 µs', 'p99 over the rounds'], latencies)}

![Latency of urgent input](latency.svg)

## What flatters either side

In Tokamak's favour:

- React scans for a sibling to insert before, which is most of its swap-1k. It is also about half of its
  create-1k, replace-1k and append-1k, as a copy with the scan taken out shows. Halving those three
  takes 16% off each score.
- React has no form that skips unchanged rows unbuilt, as \`ForEach\` does in select-1k, swap-1k and remove-1k.
  Those three ratios lift the mean, so the table below has the score without them.
- Our host is a \`HostRenderer\`, which reads props in place. A \`Renderer\` is slower, as nodes are built for it.
- Our times leave out the idle turns in which a root gives spare memory back.
- Latency mostly shows how often each side yields: we do every 0.5 ms, and React every 5 ms. Ours is
  also on the null renderer, while React links a tree.
- React 18.2 is the only yardstick. Other engines are faster than it, and none of them is run here.

In React's favour:

- Its garbage collection misses most samples, while our times include freeing. clear-1k is mostly that.
- Its young generation is large and touched beforehand, and its code is warm.
- Its latency leaves out the inputs that arrive during a transition's commit, which are our tail.

${table(['Form', 'Score on jemalloc', 'Without swap-1k', 'Without all three'], trimmed)}

## Method

For the score, both sides run on a host that links a tree and keeps each node's text and handler. React has
its production build and a pre-touched 256 MB young generation. Every step's host calls are checked, and
both sides check their output.

The two alternate for ${ROUNDS} rounds of ${plain(seconds)} s a workload. ${ROUNDS / FULL_EVERY} of our rounds take 0.5 s and run every workload, and
the system allocator has ${ROUNDS / FULL_EVERY} more. A time is the best of the rounds' medians, and any other figure is the
median of the rounds. "In single rounds" is the least and the most that one round alone gives.

Times on this shared machine swing by as much as 2x between runs, so compare only figures of one run.

| | |
|---|---|
| Machine | ${plain(`${machine.processor}, ${machine.cores} cores, ${machine.system}`)} |
| Tokamak | ${plain(`${toolchain}, ${allocator}, commit ${commit?.replace(/(?<=^.{10})[0-9a-f]+/, '')}`)} |
| Yardstick | ${plain(react.engine)} |
`;
}

module.exports = { page };

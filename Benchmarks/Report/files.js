'use strict';
// The files of the report.

const { barChart, growthChart } = require('./charts');
const { details } = require('./details');
const { FORMS, SCORED, SIZES } = require('./measure');
const { page } = require('./page');

const forms = Object.keys(FORMS);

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
      ['Create every row', SIZES.map((size) => full.time(`markup-create-${size}`))],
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

function reportFiles(results) {
  return {
    ...charts(results),
    'README.md': page(results),
    'details.md': details(results),
    'baseline.json': `${JSON.stringify(results.ours.runs[0], null, 2)}\n`,
  };
}

module.exports = { reportFiles };

'use strict';
// Prints the score, or with --into FOLDER also rewrites the report there.

const fs = require('node:fs');
const path = require('node:path');
const { parseArgs } = require('node:util');
const { FORMS, HTML, SCORED, UNSCORED, linked, measure } = require('./measure');
const { reportFiles } = require('./files');
const { readable } = require('./text');

const USAGE = 'usage: node main.js TOKAMAK_BENCH [--seconds N] [--allocator NAME | --into FOLDER]';

function printScore({ ours, react, ratio, score }) {
  const forms = Object.keys(FORMS);
  const print = (name, ...cells) =>
    console.log(name.padEnd(18) + cells.map((cell) => cell.padStart(11)).join(''));
  const printLinked = (name) => {
    const cells = forms.flatMap((form) => [ours.time(linked(form, name)), ratio(ours, form, name)]);
    print(name, ...[react.time(name), ...cells].map(readable));
  };
  print('workload', 'React µs', ...forms.flatMap((form) => [`${FORMS[form]} µs`, 'ratio']));
  SCORED.forEach(printLinked);
  print('score', '', ...forms.flatMap((form) => ['', readable(score(ours, form))]));
  console.log(`\nMarkup with bound handlers scores ${readable(score(ours, 'bound'))}.`);
  console.log('\nNot scored:');
  printLinked('screen');
  console.log('\nNot scored, and with no linked host:');
  for (const { name, peer } of [...UNSCORED.map((name) => ({ name: `markup-${name}`, peer: name })), ...HTML]) {
    const [theirs, mine] = [react.time(peer), ours.time(name)];
    print(name, readable(theirs), '', '', '', '', readable(mine), readable(theirs / mine));
  }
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

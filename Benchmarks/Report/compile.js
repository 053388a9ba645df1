'use strict';
// Times the compiler on one file of components, written with `render` and as markup.

const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const COMPONENTS = 50;
const HOSTS = 30;

// Each component has a shape of its own, so that they share no specialised code.
function component(number, isMarkup) {
  const make = isMarkup ? 'with' : 'node';
  let [seed, left] = [number + 1, HOSTS - 1];
  const below = (limit) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % limit;
  const host = (depth) => {
    const name = left--;
    if (depth < 3 && left > 1 && below(3) === 0) return box(`"c${name}"`, depth + 1, 2 + below(4));
    return below(3) === 0
      ? `Link.${make}(.init(text: "go", onPress: Handler { count.set(${name}) }))`
      : `Text.${make}(.init(text: ${below(2) ? 'props' : `"t${name}"`}))`;
  };
  const box = (className, depth, most) => {
    const lines = [];
    while (left > 0 && lines.length < most) {
      lines.push(below(12) === 0 ? `if count.value > 1 { ${host(depth)} }` : host(depth));
    }
    return `Box.${make}(.init(className: ${className})) {\n${lines.join('\n')}\n}`;
  };
  const [kind, method, result] = isMarkup
    ? ['MarkupComponent', 'body', 'some Markup']
    : ['LeafComponent', 'render', 'AnyNode'];
  return `public struct C${number}: ${kind} {
public typealias Props = String
public static func ${method}(props: String, hooks: Hooks) -> ${result} {
let count = hooks.state(0)
${isMarkup ? '' : 'return '}${box('props', 0, HOSTS)}
}
}`;
}

// Rows of a configuration, and its seconds with `render` and as markup. `build` is SwiftPM's folder.
function compileTimes(build) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tokamak-compile-'));
  const hosts = path.join(__dirname, '../TokamakBench/Components/Hosts.swift');
  const seconds = (isMarkup, configuration) => {
    const file = path.join(folder, 'Components.swift');
    const components = Array.from({ length: COMPONENTS }, (_, number) => component(number, isMarkup));
    fs.writeFileSync(file, ['import TokamakCore', ...components].join('\n'));
    const modules = path.join(build, configuration, 'Modules');
    const flags = [configuration === 'debug' ? '-Onone' : '-O', '-g'];
    const args = ['-c', '-wmo', '-parse-as-library', '-module-name', 'Sample', '-I', modules];
    const start = performance.now();
    const { status } = spawnSync('swiftc', [...args, ...flags, file, hosts, '-o', `${file}.o`], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    if (status !== 0) throw new Error('The components for the compile times did not compile.');
    return (performance.now() - start) / 1000;
  };
  try {
    // A debug build is short enough for the best of three.
    const debug = [1, 2, 3].map(() => [seconds(false, 'debug'), seconds(true, 'debug')]);
    return [
      ['debug', ...[0, 1].map((form) => Math.min(...debug.map((times) => times[form])))],
      ['release', seconds(false, 'release'), seconds(true, 'release')],
    ];
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

module.exports = { COMPONENTS, HOSTS, compileTimes };

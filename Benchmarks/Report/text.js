'use strict';
// Numbers and names, as the page and the charts show them.

// Three significant digits, or every digit before the point if there are more.
const readable = (value) =>
  value.toLocaleString(
    'en-US',
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

const range = (values) => `${readable(Math.min(...values))} to ${readable(Math.max(...values))}`;

// Character references mean the same in SVG and in Markdown, and start no markup in either.
const plain = (text) =>
  String(text).replace(/[<>&"'|*_`[\]\\~$@\n]/g, (char) => `&#${char.codePointAt(0)};`);

function table(header, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const cell = (value) => (typeof value === 'number' ? readable(value) : plain(value));
  const rule = header.map((_, column) => (column === 0 ? '---' : '---:'));
  return [line(header), line(rule), ...rows.map((row) => line(row.map(cell)))].join('\n');
}

module.exports = { plain, range, readable, table };

'use strict';
// SVG charts, on a background of their own so that they read on light and dark pages.

const { plain, readable } = require('./text');

const WIDTH = 720;
const COLORS = ['#0a66d0', '#e8590c', '#2f9e44'];

const label = (x, y, text, style = '') => `<text x="${x}" y="${y}" ${style}>${plain(text)}</text>`;
const rule = (x1, y1, x2, y2) => `<path d="M${x1} ${y1}L${x2} ${y2}" stroke="#d0d4da"/>`;

function frame(title, height, seriesNames, parts) {
  const legend = seriesNames.map(
    (name, index) =>
      `<rect x="${16 + 220 * index}" y="40" width="12" height="12" fill="${COLORS[index]}"/>` +
      label(34 + 220 * index, 51, name),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}"` +
      ` role="img" font-family="sans-serif" font-size="13" fill="#1c1f24">`,
    `<title>${plain(title)}</title>`,
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    label(16, 26, title, 'font-size="15" font-weight="bold"'),
    ...legend,
    ...parts,
    '</svg>\n',
  ].join('\n');
}

// `rows` are [name, value of each series].
function barChart(title, seriesNames, rows, unit) {
  const [left, top, bar] = [130, 68, 13];
  const step = bar * seriesNames.length + 10;
  const scale = (WIDTH - left - 90) / Math.max(...rows.flatMap(([, ...values]) => values));
  const parts = rows.flatMap(([name, ...values], row) => [
    label(left - 8, top + row * step + step / 2, name, 'text-anchor="end"'),
    ...values.map((value, series) => {
      const [y, width] = [top + row * step + series * bar, Number((value * scale).toFixed(1))];
      return (
        `<rect x="${left}" y="${y}" width="${width}" height="${bar - 1}" fill="${COLORS[series]}"/>` +
        label(left + width + 5, y + bar - 3, readable(value) + unit, 'font-size="11"')
      );
    }),
  ]);
  return frame(title, top + rows.length * step + 6, seriesNames, parts);
}

// Both axes are logarithmic. `sizes` are a factor of ten apart.
function growthChart(title, sizes, series) {
  const [left, right, top, bottom] = [110, WIDTH - 70, 80, 320];
  const logs = series.flatMap(([, values]) => values.map(Math.log10));
  const [low, high] = [Math.floor(Math.min(...logs)), Math.ceil(Math.max(...logs))];
  const x = (index) => left + 40 + ((right - left - 40) * index) / (sizes.length - 1);
  const y = (value) => Math.round(bottom - ((bottom - top) * (Math.log10(value) - low)) / (high - low));
  const parts = sizes.map((size, index) =>
    label(x(index), bottom + 22, `${readable(size)} rows`, 'text-anchor="middle"'),
  );
  for (let power = low; power <= high; power++) {
    const height = y(10 ** power);
    parts.push(rule(left, height, right + 40, height));
    parts.push(label(left - 8, height + 4, `${readable(10 ** power)} µs`, 'text-anchor="end"'));
  }
  series.forEach(([, values], index) => {
    const points = values.map((value, column) => `${x(column)},${y(value)}`).join(' ');
    parts.push(`<polyline points="${points}" fill="none" stroke="${COLORS[index]}" stroke-width="2"/>`);
    values.forEach((value, column) => {
      parts.push(`<circle cx="${x(column)}" cy="${y(value)}" r="4" fill="${COLORS[index]}"/>`);
      parts.push(label(x(column), y(value) - 9, readable(value), 'text-anchor="middle" font-size="11"'));
    });
  });
  return frame(title, bottom + 36, series.map(([name]) => name), parts);
}

module.exports = { barChart, growthChart };

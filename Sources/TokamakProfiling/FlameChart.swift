/// The constant parts of a profile's page. The script puts users' text only into text nodes and
/// onto canvases.
enum FlameChart {
  static let style: String = """
    :root { color-scheme: light dark; font: 14px/1.45 system-ui, sans-serif }
    body { max-width: 1100px; margin: 24px auto; padding: 0 16px }
    h1 { font-size: 20px; margin: 0; overflow-wrap: anywhere }
    h2 { font-size: 15px; margin: 20px 0 6px }
    p { margin: 6px 0 }
    canvas { display: block; width: 100%; cursor: pointer }
    #commits { height: 56px; margin-bottom: 8px }
    #details { min-height: 2.9em; white-space: pre-line; overflow-wrap: anywhere }
    #legend span { padding: 1px 8px; margin-right: 6px; border-radius: 3px; color: #111 }
    .hint { opacity: 0.7 }
    table { border-collapse: collapse; width: 100% }
    th, td { padding: 3px 8px; text-align: right; vertical-align: top; border-bottom: 1px solid #8884 }
    th { white-space: nowrap }
    td:first-child { min-width: 11em }
    td { font-variant-numeric: tabular-nums }
    tr > :first-child, tr > :last-child { text-align: left }
    td:first-child, td:last-child { white-space: pre-line; overflow-wrap: anywhere }
    """

  static let body: String = """
    <h1 id="title"></h1>
    <p id="headline"></p>
    <noscript><p>This page needs JavaScript.</p></noscript>
    <section id="charts">
    <h2>Commits</h2>
    <canvas id="commits" role="img" aria-label="The time of each commit"></canvas>
    <button id="earlier">Earlier</button> <button id="later">Later</button>
    <button id="whole">Zoom out</button> <span id="commit" role="status"></span>
    <h2>Renders</h2>
    <canvas id="flame" role="img" aria-label="A flame chart of the commit"></canvas>
    <p id="legend"></p>
    <p id="details"></p>
    <p class="hint">A bar is as wide as its component's time and that of all below it.
    Point at one for its reasons, and click it to zoom in.</p>
    </section>
    <h2>Components</h2>
    <table><thead><tr><th>Component<th>Renders<th>µs<th>Changed nothing<th>Dropped<th>Resumed
    <th>Reasons</thead><tbody id="rows"></tbody></table>
    <section id="selecting">
    <h2>Selectors</h2>
    <table><thead><tr><th>Component<th>Runs<th>Store</thead><tbody id="selectors"></tbody></table>
    </section>
    """

  static let script: String = #"""
    'use strict';
    const byID = (id) => document.getElementById(id);
    const data = JSON.parse(byID('data').textContent);
    const MARKS = [
      ['mounted', '#8fd3a8'], ['updated', '#8dbcf2'], ['changed nothing', '#f7c566'],
      ['resumed', '#c7aef0'], ['dropped', '#f29b94'],
    ];
    const [ROW, MOST_ROWS] = [22, 40];
    const number = (value) => value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 });
    const costs = data.commits.map((it) => it.times.reduce((sum, time) => sum + time, it.commitTime));
    let chosen = costs.reduce((best, cost, index) => (cost > costs[best] ? index : best), 0);
    let bars = [], zoomed = null;

    // A render too short for the clock still gets a width.
    function layOut({ depths, times }) {
      const all = [], open = [];
      let left = 0;
      const closeFrom = (depth) => {
        while (open.length && depths[open.at(-1).index] >= depth) open.pop().right = left;
      };
      times.forEach((time, index) => {
        closeFrom(depths[index]);
        const bar = { index, left, row: open.length };
        all.push(bar);
        open.push(bar);
        left += Math.max(time, 0.001);
      });
      closeFrom(0);
      return all;
    }

    function pen(canvas, height) {
      canvas.style.height = height + 'px';
      canvas.width = canvas.clientWidth * devicePixelRatio;
      canvas.height = height * devicePixelRatio;
      const context = canvas.getContext('2d');
      context.scale(devicePixelRatio, devicePixelRatio);
      return context;
    }

    const commitWidth = () => Math.min(byID('commits').clientWidth / costs.length, 48);

    function drawCommits() {
      const context = pen(byID('commits'), 56), width = commitWidth();
      const most = costs.reduce((a, b) => Math.max(a, b), 0.001);
      const draw = (index, color) => {
        const height = Math.max(2, (56 * costs[index]) / most);
        context.fillStyle = color;
        context.fillRect(index * width, 56 - height, Math.max(width - 2, 1), height);
      };
      costs.forEach((_, index) => draw(index, '#a9b1bb'));
      draw(chosen, '#2f6fce');
    }

    function view() {
      const whole = { left: 0, right: bars.reduce((right, bar) => Math.max(right, bar.right), 0), row: 0 };
      const { left, right, row } = zoomed ?? whole;
      return { left, right, top: Math.max(row - 2, 0), scale: byID('flame').clientWidth / (right - left) };
    }

    function name(index) {
      const { causes, keys } = data.commits[chosen];
      return data.causes[causes[index]].component + (keys[index] === null ? '' : ' ' + keys[index]);
    }

    function drawFlame() {
      const { left, right, top, scale } = view();
      const shown = bars.filter(
        (bar) => bar.right > left && bar.left < right && bar.row >= top && bar.row < top + MOST_ROWS);
      const context = pen(byID('flame'), ROW * shown.reduce((rows, bar) => Math.max(rows, bar.row - top + 1), 1));
      context.font = '12px system-ui, sans-serif';
      // Of the bars that share a pixel, the first is drawn.
      const drawnTo = [];
      for (const bar of shown) {
        const x = (Math.max(bar.left, left) - left) * scale, y = (bar.row - top) * ROW;
        const width = (Math.min(bar.right, right) - left) * scale - x;
        if (x + width < drawnTo[bar.row - top]) continue;
        drawnTo[bar.row - top] = x + Math.max(width, 1);
        context.fillStyle = MARKS[data.commits[chosen].marks[bar.index]][1];
        context.fillRect(x, y, width > 4 ? width - 1 : Math.max(width, 1), ROW - 1);
        if (width < 30) continue;
        context.save();
        context.beginPath();
        context.rect(x, y, width - 4, ROW);
        context.clip();
        context.fillStyle = '#111';
        context.fillText(name(bar.index), x + 4, y + 15);
        context.restore();
      }
    }

    function pointOf(event) {
      const box = event.target.getBoundingClientRect();
      return [event.clientX - box.left, event.clientY - box.top];
    }

    function barAt(event) {
      const { left, top, scale } = view(), [x, y] = pointOf(event);
      const time = left + x / scale, row = top + Math.floor(y / ROW);
      return bars.find((bar) => bar.row === row && bar.left <= time && time < bar.right);
    }

    function describe(bar) {
      const { causes, marks, times } = data.commits[chosen];
      byID('details').textContent = !bar ? '' :
        `${name(bar.index)}: ${number(times[bar.index])} µs, ${number(bar.right - bar.left)} µs with all below it, ` +
        `${MARKS[marks[bar.index]][0]}\nWhy: ${data.causes[causes[bar.index]].reasons}`;
    }

    function zoom(bar) {
      zoomed = bar;
      byID('whole').disabled = !bar;
      drawFlame();
    }

    function choose(index) {
      chosen = Math.max(0, Math.min(index, costs.length - 1));
      const commit = data.commits[chosen], count = commit.times.length;
      bars = layOut(commit);
      byID('commit').textContent = [
        `${number(data.omitted + chosen + 1)} of ${number(data.omitted + costs.length)}: ${commit.title}`,
        `${number(count)} ${count === 1 ? 'render' : 'renders'} in ${number(costs[chosen] - commit.commitTime)} µs`,
        commit.omitted > 0 && `${number(commit.omitted)} more not kept`,
        commit.commitTime > 0 && `hosts and effects in ${number(commit.commitTime)} µs`,
        commit.bytes !== undefined && `${number(commit.bytes)} bytes`,
      ].filter(Boolean).join(' · ');
      byID('earlier').disabled = chosen === 0;
      byID('later').disabled = chosen === costs.length - 1;
      drawCommits();
      zoom(null);
      describe(bars[0]);
    }

    document.title = byID('title').textContent = data.title;
    byID('headline').textContent = data.headline;
    for (const { component, numbers, reasons } of data.rows) {
      const row = byID('rows').insertRow();
      for (const text of [component, ...numbers.map(number), reasons.join('\n')]) row.insertCell().textContent = text;
    }
    for (const { component, runs, store } of data.selectors) {
      const row = byID('selectors').insertRow();
      for (const text of [component, number(runs), store]) row.insertCell().textContent = text;
    }
    byID('selecting').hidden = data.selectors.length === 0;
    for (const [label, color] of MARKS) {
      const chip = byID('legend').appendChild(document.createElement('span'));
      [chip.textContent, chip.style.background] = [label, color];
    }
    byID('charts').hidden = costs.length === 0;
    if (costs.length) {
      byID('earlier').onclick = () => choose(chosen - 1);
      byID('later').onclick = () => choose(chosen + 1);
      byID('whole').onclick = () => zoom(null);
      byID('commits').onclick = (event) => choose(Math.floor(pointOf(event)[0] / commitWidth()));
      byID('flame').onmousemove = (event) => describe(barAt(event));
      byID('flame').onclick = (event) => zoom(barAt(event) ?? zoomed);
      onresize = () => (drawCommits(), drawFlame());
      choose(chosen);
    }
    """#
}

'use strict';
// A list of tasks, written as an app would be: a reducer, a theme in a context, an effect for each
// card, and conditions.

const { makeItems } = require('./data');
const { requirePackage } = require('./packages');
const { flushSync, mount } = require('./renderer');

const { createContext, memo, useCallback, useContext, useEffect, useReducer, useState } =
  requirePackage('react');
const { jsx } = requirePackage('react/jsx-runtime');

const CARDS = 200;
const TICKED = 20;
const Theme = createContext('');
const probe = { open: null, send: null, effectRuns: 0 };

function perform(board, { type, id }) {
  if (type === 'filter') return { ...board, showsOnlyOpen: !board.showsOnlyOpen };
  if (type === 'switchTheme') return { ...board, isDark: !board.isDark };
  const chores = board.chores.slice();
  const index = chores.findIndex((chore) => chore.id === id);
  chores[index] = { ...chores[index], isDone: !chores[index].isDone };
  return { ...board, chores };
}

const Header = memo(({ open }) =>
  jsx('div', { className: useContext(Theme), children: jsx('span', { text: `${open} open` }) }),
);

const Card = memo(function Card({ chore, toggle }) {
  useEffect(() => void probe.effectRuns++, [chore.isDone]);
  return jsx('div', {
    className: useContext(Theme),
    children: [
      jsx('a', { onClick: () => toggle(chore.id), text: chore.label }),
      chore.isDone && jsx('span', { text: 'done' }),
      jsx('div', { className: 'meta', children: jsx('span', { text: String(chore.id) }) }),
    ],
  });
});

function TaskScreen({ chores }) {
  const [board, send] = useReducer(perform, { chores, showsOnlyOpen: false, isDark: false });
  probe.send = send;
  const toggle = useCallback((id) => send({ type: 'toggle', id }), []);
  const shown = board.showsOnlyOpen ? board.chores.filter((it) => !it.isDone) : board.chores;
  return jsx(Theme.Provider, {
    value: board.isDark ? 'dark' : 'light',
    children: jsx('div', {
      className: 'app',
      children: [
        jsx(Header, { open: board.chores.reduce((sum, it) => sum + !it.isDone, 0) }),
        board.showsOnlyOpen && jsx('span', { text: 'filtered' }),
        jsx('div', {
          className: 'list',
          children: shown.map((chore) => jsx(Card, { chore, toggle }, chore.id)),
        }),
      ],
    }),
  });
}

function Window() {
  const [chores, open] = useState(null);
  probe.open = open;
  return chores && jsx(TaskScreen, { chores });
}

function screenHtml(chores, done) {
  const cards = chores.map(
    ({ id, label }) =>
      `<div class="dark"><a>${label}</a>${done.includes(id) ? '<span>done</span>' : ''}` +
      `<div class="meta"><span>${id}</span></div></div>`,
  );
  return (
    `<div class="app"><div class="dark"><span>${CARDS - TICKED} open</span></div>` +
    `<div class="list">${cards.join('')}</div></div>`
  );
}

// Opens the list, ticks every tenth task, hides those and shows them again, and switches the theme.
function screen() {
  const rendered = mount(jsx(Window, {}));
  const chores = makeItems(CARDS).map((item) => ({ ...item, isDone: false }));
  const ids = chores.filter((_, index) => index % (CARDS / TICKED) === 0).map(({ id }) => id);
  const actions = [
    ...ids.map((id) => ({ type: 'toggle', id })),
    ...['filter', 'filter', 'switchTheme'].map((type) => ({ type })),
  ];
  return {
    warmUpSeconds: 1.2, // No other workload has warmed context, effects or reducers.
    prepare() {
      flushSync(() => probe.open(null));
      probe.effectRuns = 0;
    },
    step() {
      flushSync(() => probe.open(chores));
      for (const action of actions) flushSync(() => probe.send(action));
    },
    check: () => probe.effectRuns === CARDS + 2 * TICKED && rendered() === screenHtml(chores, ids),
  };
}

module.exports = { screen };

// Calls a JavaScript solution, or what tsc made of one, on each case; ../program.rs has the
// protocol. The solution shares the global names, so those that it may take are required here.
'use strict';
const fs = require('node:fs');
const { createRequire, SourceMap } = require('node:module');
const path = require('node:path');
const process = require('node:process');
const { format, inspect } = require('node:util');
const vm = require('node:vm');

const [script, home, name, folder] = process.argv.slice(2);
const answers = fs.openSync(path.join(folder, 'answers'), 'a');
const cases = fs.readFileSync(path.join(folder, 'cases'), 'latin1').split('\n').slice(0, -1);

/** The names that LeetCode takes from packages. */
const SUPPLIED = {
  _: 'lodash',
  Queue: '@datastructures-js/queue',
  Deque: '@datastructures-js/deque',
  PriorityQueue: '@datastructures-js/priority-queue',
  MinPriorityQueue: '@datastructures-js/priority-queue',
  MaxPriorityQueue: '@datastructures-js/priority-queue',
};

/** @param {string} text */
function say(text) {
  fs.writeSync(answers, `${text}\n`);
}

/** @param {string} text */
function end(text) {
  say(text);
  process.exit(0);
}

/**
 * Loads a module from beside the solution, or from where `npm install --global` puts it.
 * @param {string} id
 */
function load(id) {
  const near = createRequire(path.join(home, 'solution.js'));
  const global = path.join(process.execPath, '../../lib');
  let file = id;
  try {
    file = near.resolve(id, { paths: [home, global, '/usr/local/lib'] });
  } catch {
    const advice = id.startsWith('.') ? '' : `: npm install ${id}`;
    end(`!unfit\nThe solution uses ${id}, which is not installed${advice}`);
  }
  return near(file);
}

function supply() {
  const module = { exports: {} };
  Object.assign(globalThis, { require: load, module, exports: module.exports });
  for (const [key, id] of Object.entries(SUPPLIED)) {
    /** @param {unknown} value */
    const set = (value) => Object.defineProperty(globalThis, key, { value, writable: true });
    const get = () => Reflect.get(set(key === '_' ? load(id) : load(id)[key]), key);
    Object.defineProperty(globalThis, key, { get, set, configurable: true });
  }
  // Node.js holds back what a pipe has no room for, and is slow to format what no one will see.
  /** @param {unknown[]} values */
  const print = (...values) => {
    try {
      if (cases.length < 16) fs.writeSync(1, `${format(...values)}\n`);
    } catch {
      // The pipe is full, and the judge shows only a little.
    }
  };
  Object.assign(console, { log: print, info: print, debug: print, warn: print, error: print });
  if (cases.length >= 16) Object.assign(console, { table: print, dir: print });
}

/**
 * The error, with the frames that are the solution's, at the lines of the user's file.
 * @param {unknown} error
 */
function trace(error) {
  const lines = (error instanceof Error ? `${error.stack}` : `Thrown: ${inspect(error)}`).split('\n');
  const text = lines.filter((line) => !/^ +at /.test(line) || line.includes(script)).join('\n');
  if (!fs.existsSync(`${script}.map`)) return text;
  const map = new SourceMap(JSON.parse(fs.readFileSync(`${script}.map`, 'utf8')));
  return text.replace(/(boardray_solution)\.js:(\d+)(?::(\d+))?/g, (all, stem, line, column) => {
    const place = map.findEntry(line - 1, column ? column - 1 : Infinity);
    return 'originalLine' in place ? `${stem}.ts:${place.originalLine + 1}` : all;
  });
}

try {
  supply();
  vm.runInThisContext(fs.readFileSync(script, 'utf8'), { filename: script });
  const call = vm.runInThisContext(`typeof ${name} === 'function' ? ${name} : module.exports.${name}`);
  if (typeof call !== 'function') end(`!unfit\nThere is no function ${name} at the top level`);
  say('ready');
  for (const line of cases) {
    const board = [];
    for (let at = 0; at < 64; at += 8) board.push(line.slice(at, at + 8).split(''));
    const answer = line[66] === '-' ? call(board) : call(board, +line[64], +line[65], line[66]);
    // As text, -0 is 0.
    const isPlain = typeof answer === 'boolean' || typeof answer === 'number';
    say(isPlain ? `${answer}` : inspect(answer, { breakLength: Infinity }));
  }
} catch (error) {
  end(`!raised\n${trace(error)}`);
}
// The solution's timers are not waited for.
process.exit(0);

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { serve } from '../support/serve.ts';
import { joinAs, socketUrl } from '../support/socket.ts';
import { percentile, row } from './probed-app.ts';

const FORMAT = 'password-1961';
const [CROWD, SMALL, LARGE] = [1000, 500, 5000];
const [WORDS, WARM_UP, MISSES, BURST_MS] = [42, 2, 9, 1900];
const HINTS = 45;

const now = () => Number(process.hrtime.bigint()) / 1e6;
const median = (values) => percentile(values, 0.5);

/** Runs `work` with a way to have things stopped when it ends. */
async function tidily(work) {
  const stops = [];
  try {
    return await work((stop) => stops.push(stop));
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}

async function phonesAt(url, count, later) {
  const child = fork('test/bench/crowd-phones.js');
  later(() => child.kill());
  const order = async (name, fields = {}) => {
    child.send({ do: name, ...fields });
    const [answer] = await once(child, 'message', { signal: AbortSignal.timeout(120_000) });
    if (answer.refused) throw new Error(`${answer.refused} phones were refused at "${name}".`);
    return answer;
  };
  await order('connect', { url, count });
  /** From `cause` until the last phone has a message that holds this text. */
  async function reach(holding, cause) {
    await order('await', { holding });
    const began = now();
    const caused = cause();
    const { at, text } = await order('arrived');
    await caused;
    return { ms: at - began, text };
  }
  return { order, reach };
}

/** A server in a process of its own, with a host, a stage and a game of Classic Password. */
async function showWith(count, later) {
  const show = await serve();
  later(() => show.stop());
  const [host, stage] = [await joinAs(show.screens.host), await joinAs(show.screens.stage)];
  async function newWord() {
    if ((await show.settle()).segment === 'word') return;
    if ((await show.state()).awaiting !== 'start') await show.send('abandon');
    await show.send({ type: 'start', format: FORMAT });
    await show.settle();
  }
  async function rule(type) {
    const began = now();
    const { error } = await host.send({ type });
    if (error) throw new Error(error);
    return now() - began;
  }
  const megabytes = () =>
    Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${show.child.pid}/status`, 'utf8'))[1]) / 1024;
  await show.send({ type: 'crowd', on: count > 0 });
  await newWord();
  const empty = megabytes();
  const phones = count ? await phonesAt(socketUrl(show.screens.crowd), count, later) : null;
  await phones?.order('join');
  const allGuess = async () =>
    phones?.order('guess', { answer: (await show.state()).word, withinMs: BURST_MS });
  return { stage, phones, newWord, rule, allGuess, grown: () => megabytes() - empty };
}

/** Nine misses while the guesses come in, each a new hint for every phone, and then the answer. */
async function playWord({ newWord, allGuess, rule }) {
  await newWord();
  const guessed = allGuess();
  const times = [];
  while (times.length < MISSES) {
    await sleep(BURST_MS / MISSES);
    times.push(await rule('wrong'));
  }
  await guessed;
  times.push(await rule('right'));
  await sleep(500);
  return times;
}

const rulings = () =>
  tidily(async (later) => {
    const [crowded, alone] = [await showWith(CROWD, later), await showWith(0, later)];
    const [ours, bare] = [[], []];
    let counted = 0;
    for (let word = 0; word < WORDS; word++) {
      ours.push(await playWord(crowded));
      counted += crowded.stage.feeds.crowdCount.of;
      bare.push(await playWord(alone));
    }
    const [value, baseline] = [ours, bare].map((times) => percentile(times.slice(WARM_UP).flat(), 0.99));
    const sent = WORDS * CROWD;
    return [
      {
        name: 'Guesses counted, of those sent',
        value: counted,
        baseline: sent,
        unit: 'guesses',
        target: 'none lost',
        met: counted === sent,
      },
      {
        name: 'A ruling while 1,000 guess, 99th percentile, against no audience',
        value,
        baseline,
        unit: 'ms',
        target: 'within 5 ms of the baseline',
        met: value <= baseline + 5,
      },
    ];
  });

/** Times a hint from the host's ruling to the last phone. `between` is given each hint's bytes. */
async function hintTimes({ phones, rule, newWord, allGuess }, between = async (_text) => {}) {
  const [hints, ranks] = [[], []];
  while (hints.length < HINTS) {
    await newWord();
    await allGuess();
    for (let miss = 0; miss < MISSES; miss++) {
      await sleep(300);
      const { ms, text } = await phones.reach('"t":"view"', () => rule('wrong'));
      hints.push(ms);
      await between(text);
    }
    ranks.push((await phones.reach('"crowdMe"', () => rule('right'))).ms);
    await sleep(1000);
  }
  return { hint: median(hints), rank: median(ranks) };
}

const broadcast = () =>
  tidily(async (later) => {
    const server = fork('test/bench/bare-broadcast.js');
    later(() => server.kill());
    const url = `ws://127.0.0.1:${(await once(server, 'message'))[0]}`;
    const [phones, sender, bare] = [await phonesAt(url, CROWD, later), new WebSocket(`${url}/send`), []];
    const { hint } = await hintTimes(await showWith(CROWD, later), async (text) => {
      await sleep(300);
      bare.push((await phones.reach('"t":"view"', () => sender.send(text))).ms);
    });
    return [
      row('A new hint reaching all 1,000, median, against a bare ws broadcast', hint, median(bare), 'ms', 2),
    ];
  });

async function growth() {
  const measure = (count) =>
    tidily(async (later) => {
      const show = await showWith(count, later);
      return { ...(await hintTimes(show)), memory: show.grown() };
    });
  const [small, large] = [await measure(SMALL), await measure(LARGE)];
  const grows = (name, part, unit) =>
    row(`${name}, 5,000 phones against 500`, large[part], small[part], unit, LARGE / SMALL);
  return [
    grows('A new hint reaching all', 'hint', 'ms'),
    grows('Points and ranks reaching all', 'rank', 'ms'),
    grows('Memory added to the server', 'memory', 'MB'),
  ];
}

/** Needs Linux, and some 6,000 open files for each process. */
export default async function crowd() {
  return [...(await rulings()), ...(await broadcast()), ...(await growth())];
}

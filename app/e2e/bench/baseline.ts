// The yardstick: the spawn model as a plain JavaScript tick loop over baked curves.
// Leave it as it is. Tuning it, or slowing it, changes what the benchmark's ratio means.

import type { Curve, Enemy, Player, Spawn } from '../support/project.ts';

const SLACK = 1e-9;
/** The presence histogram has a column for each of this many moments. */
const COLUMNS = 280;
const BINS = 256;
const BIN_WIDTH = 8;

interface Tables {
  ticks: number;
  income: Float64Array;
  dps: Float64Array;
  target: Float64Array;
  maxIdle: Float64Array;
  hpScale: Float64Array;
}

interface Living {
  kind: number;
  hp: number;
  inRangeAt: number;
  pauses: boolean;
}

export interface Study {
  metrics: Record<string, { mean: number; sd: number }>;
  histogram: Uint32Array;
}

function valueAt({ keys }: Curve, x: number): number {
  const next = keys.findIndex((key) => key.x > x + SLACK);
  if (next === 0) return keys[0].y;
  if (next === -1) return keys[keys.length - 1].y;

  const [a, b] = [keys[next - 1], keys[next]];
  const s = (x - a.x) / (b.x - a.x);
  switch (a.shape ?? 'linear') {
    case 'linear':
      return a.y + (b.y - a.y) * s;
    case 'step':
      return a.y;
    case 'exponential':
      return a.y * (b.y / a.y) ** s;
    default:
      throw new Error('The baseline knows only linear, step and exponential keys.');
  }
}

function bake(spawn: Spawn, player: Player): Tables {
  const ticks = Math.ceil(spawn.duration / spawn.tick - SLACK);
  const table = (curve: Curve, offset: number) =>
    Float64Array.from({ length: ticks + 1 }, (_, k) => valueAt(curve, (k + offset) * spawn.tick));
  return {
    ticks,
    income: table(spawn.director.income, -0.5),
    dps: table(player.dps, -0.5),
    target: table(spawn.director.target, 0),
    maxIdle: table(spawn.director.max_idle, 0),
    hpScale: table(spawn.hp_scale, 0),
  };
}

/** Mulberry32. */
function generator(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

function gapOf(presence: number, target: number): number {
  return target > 0 ? (presence - target) / target : 0;
}

function drawByWeight(enemies: Enemy[], kinds: number[], roll: number): number {
  let left = roll * kinds.reduce((sum, kind) => sum + enemies[kind].weight, 0);
  for (const kind of kinds) {
    left -= enemies[kind].weight;
    if (left < 0) return kind;
  }
  return kinds[kinds.length - 1];
}

function run(spawn: Spawn, player: Player, tables: Tables, random: () => number, histogram: Uint32Array) {
  const { tick, enemies, director } = spawn;
  const { feedback } = director;
  const events = spawn.events.toSorted((a, b) => a.at - b.at);
  const skill = Math.exp(player.spread * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random()));
  const ticksPerColumn = Math.ceil(tables.ticks / COLUMNS);

  const living: Living[] = [];
  const aliveOfKind = enemies.map(() => 0);
  let presence = 0;
  let pausing = 0;
  let health = player.hp;
  let budget = director.initial_budget;
  let factor = 1;
  let interval = director.interval;
  let nextCheck = interval;
  let nextFeedback = feedback.every;
  let nextEvent = 0;
  let lastSpawn = 0;

  let played = 0;
  let inBand = 0;
  let spawns = 0;
  let checks = 0;
  let starved = 0;
  let peakAlive = 0;
  let longestGap = 0;

  function add(kind: number, k: number, pauses: boolean) {
    const enemy = enemies[kind];
    living.push({ kind, hp: enemy.hp * tables.hpScale[k], inRangeAt: k * tick + enemy.approach, pauses });
    aliveOfKind[kind]++;
    presence += enemy.points;
    if (pauses) pausing++;
  }

  function hasRoom(kind: number) {
    return living.length < spawn.max_alive && aliveOfKind[kind] < (enemies[kind].max_alive ?? Infinity);
  }

  function check(k: number) {
    const t = k * tick;
    checks++;
    if (pausing > 0) {
      lastSpawn = t;
      return;
    }

    const pool: number[] = [];
    for (let kind = 0; kind < enemies.length; kind++) {
      const { weight, from, to } = enemies[kind];
      if (weight > 0 && from <= t + SLACK && t <= to + SLACK && hasRoom(kind)) pool.push(kind);
    }
    if (pool.length === 0) return;

    const affordable = pool.filter((kind) => enemies[kind].cost <= budget + SLACK);
    const isOverdue = t - lastSpawn >= tables.maxIdle[k] - SLACK;
    if (affordable.length === 0) {
      if (!isOverdue || director.when_broke === 'wait') {
        starved++;
        return;
      }
      const cheapest = pool.reduce((a, b) => (enemies[b].cost < enemies[a].cost ? b : a));
      if (director.when_broke === 'borrow') budget -= enemies[cheapest].cost;
      add(cheapest, k, false);
      spawns++;
    } else {
      const gap = gapOf(presence, tables.target[k]);
      const pressure = gap > feedback.band ? 1 : gap < -feedback.band ? -1 : 0;
      const push = clamp(pressure + (affordable.length < pool.length ? 1 : 0), -1, 1);
      const skip = clamp(director.skip + director.skip_adjust * push, director.skip_min, director.skip_max);
      if (!isOverdue && random() < skip) return;

      const kind = drawByWeight(enemies, affordable, random());
      const { cost, pack = 1 } = enemies[kind];
      for (let bought = 0; bought < pack && cost <= budget + SLACK && hasRoom(kind); bought++) {
        budget -= cost;
        add(kind, k, false);
        spawns++;
      }
    }
    longestGap = Math.max(longestGap, t - lastSpawn);
    lastSpawn = t;
  }

  for (let k = 1; k <= tables.ticks && health > SLACK; k++) {
    const t = k * tick;
    budget += tables.income[k] * factor * tick;

    const hit = tables.dps[k] * skill * tick;
    let targets = player.targets;
    let damage = 0;
    for (let index = 0; index < living.length; index++) {
      const enemy = living[index];
      if (enemy.inRangeAt > t - tick + SLACK) continue;
      if (targets > 0) {
        targets--;
        enemy.hp -= hit;
      }
      if (enemy.hp > SLACK) {
        damage += enemies[enemy.kind].damage;
      } else {
        living.splice(index--, 1);
        aliveOfKind[enemy.kind]--;
        presence -= enemies[enemy.kind].points;
        if (enemy.pauses) pausing--;
      }
    }
    health = Math.min(player.hp, health + (player.regen - (1 - player.dodge) * damage) * tick);

    if (t >= nextFeedback - SLACK) {
      nextFeedback += feedback.every;
      const gap = gapOf(presence, tables.target[k]);
      if (Math.abs(gap) > feedback.band) {
        const change = Math.sign(gap) * feedback.step * feedback.lerp;
        interval = clamp(interval * (1 + change), director.interval_min, director.interval_max);
        factor = clamp(factor * (1 - change), feedback.income_min, feedback.income_max);
      }
    }

    while (nextEvent < events.length && events[nextEvent].at <= t + SLACK) {
      const event = events[nextEvent++];
      const kind = enemies.findIndex((enemy) => enemy.id === event.enemy);
      for (let count = 0; count < event.count; count++) add(kind, k, event.pause ?? false);
    }

    while (t >= nextCheck - SLACK) {
      check(k);
      nextCheck += interval;
    }

    played = k;
    if (Math.abs(gapOf(presence, tables.target[k])) <= feedback.band) inBand++;
    peakAlive = Math.max(peakAlive, living.length);
    if (k % ticksPerColumn === 0) {
      histogram[(k / ticksPerColumn - 1) * BINS + Math.min(Math.floor(presence / BIN_WIDTH), BINS - 1)]++;
    }
  }

  return {
    survived: health > SLACK ? 1 : 0,
    seconds: played * tick,
    in_band: inBand / played,
    spawns,
    starved: starved / checks,
    peak_alive: peakAlive,
    longest_gap: Math.max(longestGap, played * tick - lastSpawn),
    end_budget: budget,
  };
}

export function study(spawn: Spawn, player: Player, runs: number, seed: number): Study {
  const tables = bake(spawn, player);
  const random = generator(seed);
  const histogram = new Uint32Array(COLUMNS * BINS);
  const results = Array.from({ length: runs }, () => run(spawn, player, tables, random, histogram));

  const metrics: Study['metrics'] = {};
  for (const name of Object.keys(results[0]) as (keyof (typeof results)[0])[]) {
    const mean = results.reduce((sum, result) => sum + result[name], 0) / runs;
    const squares = results.reduce((sum, result) => sum + (result[name] - mean) ** 2, 0);
    metrics[name] = { mean, sd: Math.sqrt(squares / (runs - 1)) };
  }
  return { metrics, histogram };
}

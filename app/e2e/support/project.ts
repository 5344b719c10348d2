// The parts of a project file that the tests and the benchmark read.

import { readFileSync } from 'node:fs';

import { SAMPLE } from './environment.ts';

export interface Key {
  x: number;
  y: number;
  shape?: string;
  in?: number;
  out?: number;
  in_weight?: number;
  out_weight?: number;
  broken?: boolean;
}

export interface Curve {
  keys: Key[];
}

export interface NamedCurve {
  id: string;
  name: string;
  curve: Curve;
  step?: number;
  rounding?: string;
}

export interface Enemy {
  id: string;
  name: string;
  cost: number;
  points: number;
  weight: number;
  from: number;
  to: number;
  hp: number;
  damage: number;
  approach: number;
  pack?: number;
  max_alive?: number;
}

export interface Director {
  initial_budget: number;
  income: Curve;
  target: Curve;
  max_idle: Curve;
  interval: number;
  interval_min: number;
  interval_max: number;
  skip: number;
  skip_adjust: number;
  skip_min: number;
  skip_max: number;
  when_broke: 'borrow' | 'free' | 'wait';
  feedback: { every: number; band: number; step: number; lerp: number; income_min: number; income_max: number };
}

export interface SpawnEvent {
  enemy: string;
  at: number;
  count: number;
  warning?: number;
  pause?: boolean;
  start?: string;
  delay?: number;
  every?: number;
  until?: number;
  times?: number;
  keep?: number;
}

export interface Player {
  id: string;
  name: string;
  dps: Curve;
  targets: number;
  spread: number;
  hp: number;
  regen: number;
  dodge: number;
}

export interface Spawn {
  duration: number;
  tick: number;
  clock: 'up' | 'down';
  max_alive: number;
  phases: { name: string; from: number }[];
  hp_scale: Curve;
  enemies: Enemy[];
  director: Director;
  events: SpawnEvent[];
  players: Player[];
}

export interface Project {
  format: number;
  name: string;
  spawn: Spawn;
  curves: NamedCurve[];
}

/** The project of a first visit, after `change` if one is given. */
export function sample(change?: (spawn: Spawn) => unknown): Project {
  const project = JSON.parse(readFileSync(SAMPLE, 'utf8')) as Project;
  change?.(project.spawn);
  return project;
}

/** The sample, with other free-standing curves. */
export function withCurves(...curves: NamedCurve[]): Project {
  return { ...sample(), curves };
}

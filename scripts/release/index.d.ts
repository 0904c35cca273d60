import type { Lesson } from "./lesson.js";
import type { Place } from "./place.js";
import type { Report } from "./report.js";
import type { Scenario } from "./scenario.js";
import type { TrafficReport } from "./trafficreport.js";

export type * from "./trafficreport.js";
export type { Control, Goal, Lesson, MarkTarget, Slide } from "./lesson.js";
export type * from "./place.js";
export type * from "./report.js";
export type * from "./scenario.js";

/** What changed in the scenario's view. Rejects with an `Error` that names the path of any invalid field. */
export function compare(scenario: Scenario): Promise<Report>;

/** Where the keys are in the view's `to` state, under the first scheme. */
export function locate(scenario: Scenario, keys: string[]): Promise<Place[]>;

/** Simulates caches in front of a database, through every state from 0 to the last. */
export function simulate(scenario: Scenario): Promise<TrafficReport>;

export type ConfigurationBlock = {
  format: "names" | "nginx" | "haproxy" | "memcached" | "twemproxy" | "envoy" | "cassandra" | "redis";
  /** The name of the upstream, backend, pool, cluster or datacenter, or empty. */
  name: string;
  /** Where the block starts, from 1. */
  line: number;
} & ({ scenario: Scenario; warnings: string[]; error?: undefined } | { scenario?: undefined; warnings?: undefined; error: string });

/** The node lists in a configuration or a command's output, the likeliest first. Rejects if no format is recognized. */
export function parseConfiguration(text: string): Promise<{ blocks: ConfigurationBlock[] }>;

export interface RingScopeElement extends HTMLElement {
  get scenario(): Scenario | null;
  set scenario(scenario: Scenario);
  get lesson(): Lesson | null;
  /** A lesson, or the id of a built-in one. */
  set lesson(lesson: Lesson | string);
  /** Null until the first state is computed, and while the scenario is bad. */
  readonly report: Report | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "ring-scope": RingScopeElement;
  }

  interface GlobalEventHandlersEventMap {
    "ringscope-change": Event;
    /** `slide` counts from 1. */
    "ringscope-answer": CustomEvent<{ slide: number; correct: boolean }>;
  }
}

import { BLANK, createRandom, distanceBetween } from "@slidewise/core";
import { homesOf, type Puzzle } from "../puzzle.ts";
import { imageOf, symmetriesOf } from "./symmetry.ts";

/** The labels of one table. All of a label's tiles are in it. */
export type Group = readonly number[];

/** Whether a table of these labels is small enough. */
export type Fits = (group: Group) => boolean;

const TRIES = 12;
/** What is left of two labels' affinity once a view holds them together. A view and its image already differ much. */
const DISCOUNT = 0.5;
const MIRRORED_DISCOUNT = 0.9;

/**
 * Up to `count` ways to share out the labels among groups, which a search takes the best of. A label that fits no table
 * is left out. Where the goal is its own mirror image, every second view is an image, and needs no tables of its own.
 */
export function viewsOf(puzzle: Puzzle, fits: Fits, count: number): Group[][] {
  const labels = [...new Set(puzzle.goal)].filter((label) => label !== BLANK && fits([label]));
  const affinities = affinitiesOf(puzzle);
  const relabellings = relabellingsOf(puzzle);
  const keyOf = (groups: Group[]): string =>
    String(groups.map((group) => `${group.toSorted((a, b) => a - b)};`).sort());
  const views: Group[][] = [];
  const isNew = (groups: Group[]): boolean => views.every((view) => keyOf(view) !== keyOf(groups));

  for (let attempt = 0; attempt < count && views.length < count; attempt++) {
    const groups = partition(labels, affinities, fits);
    const earlier = views.length;
    if (isNew(groups)) views.push(groups);
    const image = relabellings.map((to) => groups.map((group) => group.map((label) => to[label]))).findLast(isNew);
    if (image && views.length < count) views.push(image);
    // The next view is to see what these do not.
    for (const group of views.length > earlier ? views.slice(earlier).flat() : groups) {
      for (const a of group) for (const b of group) affinities[a][b] *= image ? MIRRORED_DISCOUNT : DISCOUNT;
    }
  }
  return views;
}

/** For tables that need not be disjoint: the group with as many more labels as fit, those nearest to it first. */
export function filledUp(puzzle: Puzzle, group: Group, fits: Fits): Group {
  const affinities = affinitiesOf(puzzle);
  const filled = [...group];
  for (;;) {
    const pull = (label: number): number => pullOf(affinities[label], filled);
    const others = [...new Set(puzzle.goal)].filter((label) => label !== BLANK && !filled.includes(label));
    const next = others.sort((a, b) => pull(b) - pull(a)).find((label) => fits([...filled, label]));
    if (next === undefined) return filled;
    filled.push(next);
  }
}

/** How much a table gains by holding two labels: tiles get in each other's way if their homes are close, or in line. */
function affinitiesOf(puzzle: Puzzle): number[][] {
  const { width, goal } = puzzle;
  const blank = goal.indexOf(BLANK);
  const affinities = homesOf(puzzle).map((_, __, all) => all.map(() => 0));
  for (const [a, first] of goal.entries()) {
    for (const [b, second] of goal.entries()) {
      if (first === second) continue;
      const distance = distanceBetween(width, a, b);
      const inLine = a % width === b % width || Math.floor(a / width) === Math.floor(b / width);
      const guardBlank = distanceBetween(width, a, blank) === 1 && distanceBetween(width, b, blank) === 1;
      affinities[first][second] += 0.2 + (inLine ? 1 : 0.7) / distance + (guardBlank ? 2 : 0);
    }
  }
  return affinities;
}

function pullOf(affinities: readonly number[], group: Group): number {
  let pull = 0;
  for (const label of group) pull += affinities[label];
  return pull;
}

/** The best of a few hill climbs on the affinity within groups. */
function partition(labels: readonly number[], affinities: number[][], fits: Fits): Group[] {
  const random = createRandom(1);
  let best = { groups: [] as Group[], affinity: -1 };
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const groups: number[][] = [];
    for (const left = [...labels]; left.length > 0; ) {
      const group = left.splice(random(left.length), 1);
      for (;;) {
        left.sort((a, b) => pullOf(affinities[b], group) - pullOf(affinities[a], group));
        const index = left.findIndex((label) => fits([...group, label]));
        if (index < 0) break;
        group.push(...left.splice(index, 1));
      }
      groups.push(group);
    }
    while (improve(groups, affinities, fits));
    const pulls = groups.flatMap((group) => group.map((label) => pullOf(affinities[label], group)));
    const affinity = pulls.reduce((sum, pull) => sum + pull, 0);
    if (affinity > best.affinity) best = { groups, affinity };
  }
  return best.groups;
}

/** Swaps two labels between groups, if that gains. */
function improve(groups: number[][], affinities: number[][], fits: Fits): boolean {
  for (const [index, one] of groups.entries()) {
    for (const other of groups.slice(0, index)) {
      const wish = (label: number): number => pullOf(affinities[label], other) - pullOf(affinities[label], one);
      for (const [i, a] of one.entries()) {
        for (const [j, b] of other.entries()) {
          if (wish(a) - wish(b) - 2 * affinities[a][b] < 1e-9) continue;
          if (!fits(one.with(i, b)) || !fits(other.with(j, a))) continue;
          [one[i], other[j]] = [b, a];
          return true;
        }
      }
    }
  }
  return false;
}

/** What each label becomes, under each symmetry that maps the goal onto itself but for the labels' names. */
function relabellingsOf(puzzle: Puzzle): number[][] {
  const symmetries = symmetriesOf(puzzle);
  const upright = imageOf(puzzle.goal, symmetries[0]);
  return symmetries.flatMap((symmetry) => {
    const image = imageOf(puzzle.goal, symmetry);
    const to = [BLANK];
    for (const [cell, label] of image.entries()) to[label] ??= upright[cell];
    return image.every((label, cell) => to[label] === upright[cell]) ? [to] : [];
  });
}

import { lookUp } from "./cache.cjs";

/**
 * The path of an up-to-date bundle of `entry`, built only if its sources have changed. Stale kernels are compiled first.
 * @param {string} entry
 * @param {string} [cache]
 * @returns {Promise<string>}
 */
export async function cachedBundle(entry, cache) {
  const { folder, last, main } = lookUp(entry, cache);
  return main ?? (await import("./rebuild.js")).rebuild(entry, folder, last);
}

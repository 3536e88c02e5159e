/**
 * A build's error is in the user's source, so the launcher's own stack would only hide it.
 * @param {Error} error
 * @returns {never}
 */
export function exitWith(error) {
  console.error(error.message);
  process.exit(1);
}

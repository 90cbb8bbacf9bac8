/** A request that got no reply, and a sentence that says why. */

export const UNREACHABLE = 0;
export const UNKNOWN_FILE = 404;
export const REFUSED = 422;

export class Failure extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  /** @param {unknown} error */
  static from(error) {
    return error instanceof Failure
      ? error
      : new Failure(UNREACHABLE, "something went wrong in this page: try again, or reload it");
  }
}

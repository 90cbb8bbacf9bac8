/**
 * How the page stops a search. A busy worker gets no messages, and shared memory needs headers
 * that a plain file server does not send. But a worker can read a blob's address without
 * pausing, and the page can revoke that address at any moment.
 */

/** @param {string} address */
function canRead(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** A host's security policy may forbid reading blobs. Every search then runs to its end. */
const works = canRead(URL.createObjectURL(new Blob(["."])));

/** @param {string} address */
export const isRevoked = (address) => works && !canRead(address);

// Runs before the page. A test sets the fields of `faults` to bring a failure about.

window.faults = {
  /** The name of the error that IndexedDB throws on a write. */
  writeError: null,
  /** Whether a write is kept from finishing, and whether one has been. */
  holdWrites: false,
  writeHeld: false,
  /** Whether the worker is kept from getting a move. `sendMove` passes the held one on. */
  holdMove: false,
  sendMove: null,
  /** Whether the worker is killed when it is given a move. */
  killOnMove: false,
  persistenceAsked: false,
};

const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...values) {
  if (faults.writeError) throw new DOMException("", faults.writeError);
  // A transaction does not commit while it still has a request.
  const hold = () => {
    if ((faults.writeHeld = faults.holdWrites)) this.count().onsuccess = hold;
  };
  const request = put.apply(this, values);
  hold();
  return request;
};

const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (task) {
  const send = () => postMessage.call(this, task);
  const isMove = task.request && JSON.parse(task.request).call === "move";
  if (isMove && faults.killOnMove) {
    faults.killOnMove = false;
    this.terminate();
  } else if (isMove && faults.holdMove) {
    [faults.holdMove, faults.sendMove] = [false, send];
  } else {
    send();
  }
};

const { persist } = StorageManager.prototype;
StorageManager.prototype.persist = function () {
  faults.persistenceAsked = true;
  return persist.call(this);
};

// Keeps saves and settings in IndexedDB. Only a file that has changed is written, so that two tabs
// of one game do not undo each other's saves.

/** @typedef {{bytes: Uint8Array, time: number}} Kept */

const TABLE = "files";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

export class Storage {
    /** By path. They last as long as the page, even if the browser keeps nothing.
     * @type {Map<string, Kept>} */
    files = new Map();
    /** @type {IDBDatabase | undefined} */
    #database;
    #onRefusal;

    /** @param {() => void} onRefusal is called whenever something could not be kept */
    constructor(onRefusal) {
        this.#onRefusal = onRefusal;
    }

    /** @param {string} name tells this game from the others on its host */
    async open(name) {
        try {
            const opening = indexedDB.open(`tiltcast ${name}`);
            opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
            const database = await answerTo(opening);
            const table = database.transaction(TABLE).objectStore(TABLE);
            const [paths, kept] = await Promise.all([
                answerTo(table.getAllKeys()),
                answerTo(table.getAll()),
            ]);
            paths.forEach((path, i) => this.files.set(String(path), kept[i]));
            this.#database = database;
        } catch {
            this.#onRefusal();
        }
    }

    /** All are made, or none. @param {Map<string, Kept | undefined>} changes undefined removes */
    change(changes) {
        for (const [path, kept] of changes) {
            if (kept) {
                this.files.set(path, kept);
            } else {
                this.files.delete(path);
            }
        }
        try {
            this.#write(changes);
        } catch {
            this.#onRefusal();
        }
    }

    /** @param {Map<string, Kept | undefined>} changes */
    #write(changes) {
        if (!this.#database) {
            throw new Error("there is no storage");
        }
        const transaction = this.#database.transaction(TABLE, "readwrite", {
            durability: "strict",
        });
        transaction.onabort = this.#onRefusal;
        const table = transaction.objectStore(TABLE);
        for (const [path, kept] of changes) {
            if (kept) {
                table.put(kept, path);
            } else {
                table.delete(path);
            }
        }
        transaction.commit(); // now, in case the page is about to close
    }
}

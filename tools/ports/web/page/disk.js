// The engine's files, which are in memory.

/** @import { Engine } from "./engine.js" */
/** @import { Kept, Storage } from "./storage.js" */

const USER_FOLDER = "/libsdl/tiltcast"; // as SDL names it
const SCREENSHOTS = `${USER_FOLDER}/screenshots/`;
const LINK_LIFE_MS = 60000;

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
function offerDownload(name, bytes) {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([bytes]));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}

export class Disk {
    #system;
    /** The file that had each of the user's paths when they were last kept. A file is replaced and
     * never edited, so its number tells whether it has changed. @type {Map<string, number>} */
    #known = new Map();
    #hasChanged = false;

    /** @param {Engine} engine */
    constructor(engine) {
        const system = (this.#system = engine.FS);
        for (const name of /** @type {const} */ (["rename", "unlink"])) {
            const plain = system[name];
            system[name] = (...paths) => {
                this.#hasChanged = true;
                plain(...paths);
            };
        }
    }

    /** The bytes are shared, not copied. @param {string} path @param {Uint8Array} bytes */
    write(path, bytes) {
        this.#system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#system.writeFile(path, bytes, { canOwn: true });
    }

    /** @param {string} path */
    read(path) {
        return this.#system.readFile(path);
    }

    /** The paths of all the files under a folder. @param {string} folder @returns {string[]} */
    list(folder) {
        const system = this.#system;
        return system
            .readdir(folder)
            .filter((name) => name !== "." && name !== "..")
            .map((name) => `${folder}/${name}`)
            .flatMap((path) => (system.isDir(system.stat(path).mode) ? this.list(path) : path));
    }

    /** @param {Storage} storage */
    restore(storage) {
        this.#system.mkdirTree(USER_FOLDER);
        for (const [path, kept] of storage.files) {
            this.write(path, kept.bytes);
            this.#system.utime(path, kept.time, kept.time);
        }
        this.#known = this.#survey();
    }

    /** Stores what the game has written. Screenshots go to the player. @param {Storage} storage */
    keep(storage) {
        if (!this.#hasChanged) {
            return;
        }
        const before = this.#known;
        this.#known = this.#survey();
        this.#hasChanged = false;
        /** @type {Map<string, Kept | undefined>} */
        const changes = new Map();
        for (const path of new Set([...before.keys(), ...this.#known.keys()])) {
            if (before.get(path) === this.#known.get(path)) {
                continue;
            }
            if (path.startsWith(SCREENSHOTS)) {
                offerDownload(path.slice(SCREENSHOTS.length), this.read(path));
            } else {
                changes.set(path, this.#known.has(path) ? this.#copyOf(path) : undefined);
            }
        }
        if (changes.size > 0) {
            storage.change(changes);
        }
    }

    /** @param {string} path */
    #copyOf(path) {
        return { bytes: this.read(path), time: this.#system.stat(path).mtime.getTime() };
    }

    #survey() {
        return new Map(this.list(USER_FOLDER).map((path) => [path, this.#system.stat(path).ino]));
    }
}

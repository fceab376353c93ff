// Fetches the engine and the game's files: first what the title needs, and then the rest.
import createEngine from "./engine.js";

/** @import { Engine } from "./engine.js" */
/** @typedef {{path: string, bytes: number, later: boolean, level?: number, url?: string}} Entry */
/** @typedef {{title: string, id: string, game: string, files: Entry[]}} Manifest */

const AT_ONCE = 6; // requests
const FIRST_TRIES = 3; // what comes later is tried until it comes
const RETRY_MS = 1000;
const GZIP_MARK = 0x1f;
const USUAL_ENGINE_BYTES = 1e6; // for the bar, until the server has said

/** @param {string} address */
async function request(address) {
    const response = await fetch(address, { cache: "no-cache" }); // a game may be packed again
    if (!response.ok) {
        throw new Error(`${decodeURIComponent(address)}: the server says ${response.status}`);
    }
    return response;
}

/**
 * @param {Response} response
 * @param {(bytes: number) => void} hear is told how much has come
 */
async function readAll(response, hear) {
    let count = 0;
    const counter = new TransformStream({
        transform(piece, out) {
            hear((count += piece.length));
            out.enqueue(piece);
        },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

/**
 * The engine is packed, since a plain server does not compress. Some servers unpack it on the way.
 * @param {(bytes: number, of: number) => void} hear
 */
export async function fetchEngine(hear) {
    const response = await request("engine.wasm.gzip");
    const size = Number(response.headers.get("Content-Length")) || USUAL_ENGINE_BYTES;
    const bytes = await readAll(response, (count) => hear(Math.min(count, size), size));
    if (bytes[0] !== GZIP_MARK) {
        return WebAssembly.compile(bytes);
    }
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

/** @param {WebAssembly.Module} code @param {object} settings */
export function instantiate(code, settings) {
    return /** @type {Promise<Engine>} */ (
        new Promise((resolve, reject) => {
            /** @type {(imports: WebAssembly.Imports, give: (made: unknown) => void) => object} */
            const instantiateWasm = (imports, give) => {
                WebAssembly.instantiate(code, imports).then(give, reject);
                return {};
            };
            createEngine({ ...settings, instantiateWasm }).then(resolve, reject);
        })
    );
}

/** @returns {Promise<Manifest>} */
export async function fetchManifest() {
    return (await request("files.json")).json();
}

/** The first level that waits for a file, or 0 for the title. @param {Entry} entry */
function levelOf(entry) {
    return entry.later ? (entry.level ?? Number.MAX_VALUE) : 0;
}

export class Download {
    /** By path under game/. @type {Map<string, Uint8Array>} */
    files = new Map();
    /** @type {(path: string, bytes: Uint8Array) => void} */
    onFile = () => {};
    /** Why the last request failed, unless one has worked since. */
    trouble = "";

    manifest;

    #entries;
    #queue;
    /** The bytes of each that have come. @type {Map<Entry, number>} */
    #counts = new Map();

    /** @param {Manifest} manifest */
    constructor(manifest) {
        this.manifest = manifest;
        this.#entries = manifest.files;
        const later = manifest.files.filter((entry) => entry.later);
        this.#queue = later.sort((first, second) => levelOf(first) - levelOf(second));
    }

    async fetchFirst() {
        const queue = this.#entries.filter((entry) => !entry.later);
        await this.#fetchAll(queue, FIRST_TRIES);
    }

    fetchRest() {
        return this.#fetchAll(this.#queue, Infinity);
    }

    /** How far the files of that many of the first levels have come; with 0, those of the title.
     * @param {number} levels */
    progress(levels) {
        const entries = this.#entries.filter(
            (entry) => entry.later === levels > 0 && levelOf(entry) <= levels,
        );
        return {
            bytes: entries.reduce((sum, entry) => sum + (this.#counts.get(entry) ?? 0), 0),
            of: entries.reduce((sum, entry) => sum + entry.bytes, 0),
            isWhole: entries.every((entry) => this.files.has(entry.path)),
        };
    }

    /** Whether a file is still to come. If so, it comes next. @param {string} path */
    hurry(path) {
        const place = this.#queue.findIndex((entry) => entry.path === path);
        if (place > 0) {
            this.#queue.unshift(...this.#queue.splice(place, 1));
        }
        return !this.files.has(path) && this.#entries.some((entry) => entry.path === path);
    }

    /** @param {Entry[]} queue @param {number} tries */
    async #fetchAll(queue, tries) {
        const work = async () => {
            for (let entry; (entry = queue.shift());) {
                try {
                    await this.#fetch(entry);
                } catch (error) {
                    this.trouble = error instanceof Error ? error.message : String(error);
                    if (--tries < 0) {
                        throw error;
                    }
                    queue.push(entry);
                    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
                }
            }
        };
        await Promise.all(Array.from({ length: AT_ONCE }, work));
    }

    /** @param {Entry} entry */
    async #fetch(entry) {
        const place = entry.url ?? `game/${entry.path}`;
        const response = await request(place.split("/").map(encodeURIComponent).join("/"));
        const bytes = await readAll(response, (count) => this.#counts.set(entry, count));
        this.trouble = "";
        this.files.set(entry.path, bytes);
        this.onFile(entry.path, bytes);
    }
}

// Takes what is dropped on the page, and finds what to play in it.

/** @import { Disk } from "./disk.js" */
/** @import { Manifest } from "./download.js" */
/** @import { Engine } from "./engine.js" */

const FOLDER = "/dropped";
const MOST_BYTES = 256 * 2 ** 20;
const MOST_FILES = 20000;
const TOO_LARGE = `a page takes up to ${MOST_BYTES / 2 ** 20} MB, in ${MOST_FILES} files`;
/** What can be played, the likeliest first. */
const PLAYABLE = [/\/game\.json$/i, /\.(wad|pk3)$/i, /\.(tmx|tmj)$/i, /\.json$/i];

/** @param {FileSystemEntry} entry @returns {AsyncGenerator<[string, File]>} */
async function* filesOf(entry) {
    if (entry.isFile) {
        const file = /** @type {FileSystemFileEntry} */ (entry);
        yield [entry.fullPath, await new Promise((resolve, reject) => file.file(resolve, reject))];
        return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    /** @returns {Promise<FileSystemEntry[]>} */
    const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (let some = await more(); some.length > 0; some = await more()) {
        for (const inner of some) {
            yield* filesOf(inner);
        }
    }
}

/** Call it while the drop's event lasts. @param {DataTransfer} transfer */
async function readDropped(transfer) {
    const sources = [...transfer.items].flatMap((item) => {
        const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
        /** @type {[string, File][]} */
        const alone = file ? [[`/${file.name}`, file]] : [];
        return [entry?.isDirectory ? filesOf(entry) : alone];
    });
    /** @type {Map<string, Uint8Array>} */
    const files = new Map();
    let total = 0;
    for (const source of sources) {
        for await (const [path, file] of source) {
            total += file.size;
            if (total > MOST_BYTES || files.size === MOST_FILES) {
                throw new Error(TOO_LARGE);
            }
            files.set(FOLDER + path, new Uint8Array(await file.arrayBuffer()));
        }
    }
    return files;
}

/** @param {(files: Promise<Map<string, Uint8Array>>) => void} take */
export function listenForDrops(take) {
    const hasFiles = (/** @type {DragEvent} */ event) =>
        event.dataTransfer?.types.includes("Files");
    addEventListener("dragover", (event) => {
        if (hasFiles(event)) {
            event.preventDefault();
            document.body.toggleAttribute("data-dragging", true);
        }
    });
    addEventListener("dragleave", () => document.body.removeAttribute("data-dragging"));
    addEventListener("drop", (event) => {
        document.body.removeAttribute("data-dragging");
        if (event.dataTransfer && hasFiles(event)) {
            event.preventDefault();
            take(readDropped(event.dataTransfer));
        }
    });
}

/** The one nearest the top, leaving out what macOS adds. @param {string[]} paths @param {RegExp} name */
function topmost(paths, name) {
    const depth = (/** @type {string} */ path) => path.split("/").length;
    return paths
        .filter((path) => name.test(path) && !/\/(__MACOSX\/|\._)/.test(path))
        .sort((a, b) => depth(a) - depth(b) || a.localeCompare(b))[0];
}

/**
 * Puts dropped files on the disk, and gives the path to play.
 * @param {Map<string, Uint8Array>} files @param {Engine} engine @param {Disk} disk
 */
export function unpackDropped(files, engine, disk) {
    files.forEach((bytes, path) => disk.write(path, bytes));
    const [first] = files.keys();
    if (!first) {
        throw new Error("there are no files in it");
    }
    if (files.size > 1 || !/\.zip$/i.test(first)) {
        return findPlayable([...files.keys()], disk) ?? first;
    }
    const inside = first.replace(/\.zip$/i, " (unzipped)");
    const types = ["string", "string", "number", "number"];
    const fault = engine.ccall("page_unzip", "string", types, [
        first,
        inside,
        MOST_BYTES,
        MOST_FILES,
    ]);
    if (fault) {
        throw new Error(fault);
    }
    // The importer reads a ZIP of Doom's levels whole, with the pictures that lie beside them.
    const found = findPlayable(disk.list(inside), disk);
    return found && !/\.wad$/i.test(found) ? found : first;
}

/** @param {string[]} paths @param {Disk} disk */
function findPlayable(paths, disk) {
    const list = topmost(paths, /\/files\.json$/);
    const folder = list?.replace(/files\.json$/, "");
    if (!list || !paths.includes(`${folder}index.html`)) {
        return PLAYABLE.map((name) => topmost(paths, name)).find(Boolean);
    }
    /** A game that was packed for the web may keep some files under other names. @type {Manifest} */
    const manifest = JSON.parse(new TextDecoder().decode(disk.read(list)));
    for (const { path, url } of manifest.files) {
        if (url && !path.split("/").includes("..")) {
            disk.write(`${folder}game/${path}`, disk.read(folder + url));
        }
    }
    return `${folder}game/${manifest.game}`;
}

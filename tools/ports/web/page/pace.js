// Chooses the resolution by how long frames take.

/** A frame's size is its height, or 3/4 of its width if that is less. The game's text grows by
 * whole steps at each 300, so those sizes look alike. */
export const SIZES = [1200, 900, 600, 400, 300, 200];
/** More would only spend its battery, and between 600 and 300 the text is too small. */
export const PHONE_SIZES = [600, 300, 200];

const SPELL_MS = 700; // frames are judged a spell at a time
const LEAST_FRAMES = 4;
const SLOW_WORK_MS = 15; // leaves too little of a 60th of a second
const SLOW_GAP_MS = 40; // the browser's own work counts too; some displays run at only 30 a second
const EASY_WORK_MS = 9;
const FIRST_PATIENCE = 3; // easy spells before a larger size is tried; each failure doubles it

/** @param {number[]} values */
function median(values) {
    return [...values].sort((a, b) => a - b)[values.length >> 1];
}

export class Pace {
    #sizes;
    #limit = Infinity;
    #patience = FIRST_PATIENCE;
    #easySpells = 0;
    /** @type {number[]} */
    #works = [];
    /** @type {number[]} */
    #gaps = [];

    /** @param {number[]} sizes to choose from, the largest first */
    constructor(sizes) {
        this.#sizes = sizes;
    }

    /** @param {number} fullSize that the screen could show */
    size(fullSize) {
        return Math.min(fullSize, this.#sizes[0], this.#limit);
    }

    /**
     * Hears of a frame that followed straight after another.
     * @param {number} work milliseconds that it took
     * @param {number} gap milliseconds since the one before
     * @param {number} fullSize
     */
    add(work, gap, fullSize) {
        this.#works.push(work);
        this.#gaps.push(gap);
        if (this.#gaps.length >= LEAST_FRAMES && this.#gaps.reduce((a, b) => a + b) >= SPELL_MS) {
            this.#judge(median(this.#works), median(this.#gaps), fullSize);
            this.#works = [];
            this.#gaps = [];
        }
    }

    /** @param {number} work @param {number} gap @param {number} fullSize */
    #judge(work, gap, fullSize) {
        const size = this.size(fullSize);
        const smaller = this.#sizes.find((other) => other < size);
        const larger = Math.min(fullSize, ...this.#sizes.filter((other) => other > size));
        const isEasy = size < fullSize && work * (larger / size) ** 2 < EASY_WORK_MS;
        if (work > SLOW_WORK_MS || gap > SLOW_GAP_MS) {
            this.#patience *= this.#easySpells >= this.#patience ? 2 : 1;
            this.#limit = smaller ?? size;
            this.#easySpells = 0;
        } else if (isEasy && ++this.#easySpells % this.#patience === 0) {
            this.#limit = larger < fullSize ? larger : Infinity;
        }
    }
}

// What the bot sends. The rules are all on its side: the page only draws and offers what it is told.

/**
 * @typedef {object} Layout What stays the same for a whole game.
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {[string, string][]} colours
 * @property {string[]} squares Names by rows from the top, as are the walls' below.
 * @property {string[]} horizontal
 * @property {string[]} vertical
 * @property {[number, number][]} headings By seat: the way to its goal, to the right and up.
 * @property {number} viewpoint
 */

/**
 * @typedef {object} State
 * @property {number} game
 * @property {number} revision
 * @property {string} title
 * @property {number | null} seat The reader's, while they are playing.
 * @property {number | null} turn
 * @property {number | null} winner
 * @property {{name: string, rating: string | null, pawn: string | null, walls: number}[]} players
 * @property {string[]} walls
 * @property {{seat: number, played: string, from: string | null}[]} last_moves
 * @property {string[]} moves
 * @property {{square: string, label: string}[]} steps
 * @property {string[]} legal_walls
 * @property {string[]} events
 * @property {string[]} status
 * @property {string} description
 * @property {Choice[]} prompts
 * @property {Choice[]} menu
 */

/** @typedef {{label: string, action: unknown, question: string | null}} Choice Its action is sent back as it came. */

/** @typedef {{left: (number | null)[], running: number | null}} Clocks In milliseconds, by seat. */

/**
 * @typedef {{layout: [Layout, number]}
 *   | {state: [State, Clocks]}
 *   | {clocks: Clocks}
 *   | {done: {id: number, refusal: string | null}}
 *   | {closed: {reason: string, is_final: boolean}}} Message
 */

export {};

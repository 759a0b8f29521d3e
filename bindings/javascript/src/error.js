/** A move, action, position, rule, text or argument was refused. */
export class FourfoldError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message, line = 0, column = 0) {
    super(message);
    this.name = "FourfoldError";
    /** One of the command line's, such as "illegal_move". */
    this.code = code;
    /** From 1, in the text that was read; 0 when no text is at fault. */
    this.line = line;
    /** In characters from 1; 0 when no text is at fault. */
    this.column = column;
  }

  toJSON() {
    return { code: this.code, line: this.line, column: this.column, message: this.message };
  }
}

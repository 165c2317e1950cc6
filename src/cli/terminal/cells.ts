/** A colour is 0xRRGGBB, or this for the terminal's own. */
export const DEFAULT_COLOUR = -1;

export interface Style {
  readonly foreground?: number;
  readonly background?: number;
}

const SPACE = 0x20;
/** Controls would be commands to the terminal, and marks and wide scripts would push the row out of line. */
const NOT_ONE_CELL_WIDE =
  /[\p{C}\p{M}\p{Emoji_Presentation}\u1100-\u11ff\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\uff60\u{20000}-\u{3ffff}]/gu;

/** A screenful of characters and their colours, row by row. Whatever is drawn outside it is dropped. */
export class Cells {
  readonly columns: number;
  readonly rows: number;
  readonly glyphs: Uint32Array;
  readonly foregrounds: Int32Array;
  readonly backgrounds: Int32Array;

  constructor(columns: number, rows: number) {
    this.columns = columns;
    this.rows = rows;
    this.glyphs = new Uint32Array(columns * rows);
    this.foregrounds = new Int32Array(columns * rows);
    this.backgrounds = new Int32Array(columns * rows);
    this.clear();
  }

  clear(background = DEFAULT_COLOUR): void {
    this.glyphs.fill(SPACE);
    this.foregrounds.fill(DEFAULT_COLOUR);
    this.backgrounds.fill(background);
  }

  /** Sets one cell. Without a background, it keeps the one that it has. */
  put(column: number, row: number, glyph: number, foreground: number, background?: number): void {
    if (column < 0 || column >= this.columns || row < 0 || row >= this.rows) return;
    const index = row * this.columns + column;
    this.glyphs[index] = glyph;
    this.foregrounds[index] = foreground;
    if (background !== undefined) this.backgrounds[index] = background;
  }

  write(column: number, row: number, text: string, { foreground = DEFAULT_COLOUR, background }: Style = {}): void {
    for (const [offset, character] of [...text.replace(NOT_ONE_CELL_WIDE, "?")].entries()) {
      this.put(column + offset, row, character.codePointAt(0) ?? SPACE, foreground, background);
    }
  }

  writeCentred(row: number, text: string, style?: Style): void {
    this.write(Math.max(0, Math.floor((this.columns - [...text].length) / 2)), row, text, style);
  }

  /** The characters alone, a line a row. */
  toString(): string {
    const rowAt = (row: number): Uint32Array => this.glyphs.subarray(row * this.columns, (row + 1) * this.columns);
    return Array.from({ length: this.rows }, (_, row) => String.fromCodePoint(...rowAt(row)).trimEnd()).join("\n");
  }
}

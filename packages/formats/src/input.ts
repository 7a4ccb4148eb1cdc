import { InputError } from "@thetakit/irt-core";

/** A whole file. Its name is used only in messages: formats are told apart by content. */
export interface InputFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** A label that `TextDecoder` knows. Default UTF-8. */
  readonly encoding?: string;
  /** The sheet to read, if the file is a workbook. */
  readonly sheet?: string;
}

/** A file that arrives in pieces, and is read once. */
export interface InputStream extends Omit<InputFile, "bytes"> {
  readonly chunks: AsyncIterable<Uint8Array>;
}

const MB = 2 ** 20;

/** Sizes past which input is refused. All are far above real use. */
export const FILE_LIMITS = {
  /** Any file that is read whole. Responses in CSV are streamed, and have no such limit. */
  fileBytes: 128 * MB,
  unpackedWorkbookBytes: 128 * MB,
  unpackedWorkspaceBytes: 1024 * MB,
  /** Rows × columns of a sheet, or of a table that is read whole. */
  cells: 20_000_000,
  rowCharacters: 8 * MB,
  yamlBytes: 1 * MB,
  yamlAliases: 100,
  people: 50_000_000,
  /** Answers in a file whose rows must be gathered by person. */
  gatheredAnswers: 200_000_000,
} as const;

/** @throws InputError if `bytes` is over `limit`. */
export function checkSize(file: string, bytes: number, limit: number, what = "the file"): void {
  if (bytes > limit) throw new InputError({ file, problem: `${what} is over the limit of ${limit / MB} MB` });
}

/** @throws InputError if a table of this size is too large to hold. */
export function checkCells(file: string, rows: number, columns: number): void {
  if (rows * Math.max(columns, 10) <= FILE_LIMITS.cells) return;
  const problem = `the table is over the limit of ${FILE_LIMITS.cells} cells or ${FILE_LIMITS.cells / 10} rows`;
  throw new InputError({ file, problem });
}

/** Small enough that the rows made from one piece die young. */
const PIECE_BYTES = 1 << 16;

/** The input's bytes in pieces of bounded size. */
export async function* piecesOf(input: InputFile | InputStream): AsyncGenerator<Uint8Array> {
  for await (const chunk of "bytes" in input ? [input.bytes] : input.chunks) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) yield chunk.subarray(at, at + PIECE_BYTES);
  }
}

/** Reads from the start of `source` until `enough`, and returns that with a source that starts over. */
export async function peek<Piece>(
  source: AsyncGenerator<Piece>,
  enough: (latest: Piece) => boolean,
): Promise<[Piece[], AsyncGenerator<Piece>]> {
  const head: Piece[] = [];
  for (let next = await source.next(); !next.done; next = await source.next()) {
    head.push(next.value);
    if (enough(next.value)) break;
  }
  async function* again(): AsyncGenerator<Piece> {
    try {
      yield* head;
      yield* source;
    } finally {
      await source.return(undefined);
    }
  }
  return [head, again()];
}

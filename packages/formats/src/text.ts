import { InputError, mention } from "@thetakit/irt-core";
import { checkSize, FILE_LIMITS, type InputFile, piecesOf } from "./input.js";

function decoderFor(file: string, encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    const problem = `unknown encoding "${encoding}"; usual ones are utf-8, windows-1252, utf-16le and shift_jis`;
    throw new InputError({ file, problem });
  }
}

/** Text in pieces, with no byte-order mark and every line ending as "\n". */
export async function* decodePieces(
  { name: file, encoding = "utf-8" }: Omit<InputFile, "bytes">,
  pieces: AsyncIterable<Uint8Array>,
): AsyncGenerator<string> {
  const decoder = decoderFor(file, encoding);
  const decode = (bytes?: Uint8Array): string => {
    try {
      const text = decoder.decode(bytes, { stream: bytes !== undefined });
      if (!text.includes("\0")) return text;
    } catch {}
    throw new InputError({
      file,
      problem:
        `the file is not ${encoding.toUpperCase()} text; save it as CSV UTF-8 or XLSX, or name its encoding, ` +
        `as in ${mention("encoding")} windows-1252 (Excel's plain CSV) or ${mention("encoding")} utf-16le (its Unicode text)`,
    });
  };
  let afterReturn = false;
  for await (const piece of pieces) {
    const text = decode(piece);
    if (text === "") continue;
    yield (afterReturn && text[0] === "\n" ? text.slice(1) : text).replace(/\r\n?/g, "\n");
    afterReturn = text.endsWith("\r");
  }
  decode();
}

/** A whole file's text, with no byte-order mark and every line ending as "\n". */
export async function readText(file: InputFile): Promise<string> {
  checkSize(file.name, file.bytes.length, FILE_LIMITS.fileBytes);
  let text = "";
  for await (const piece of decodePieces(file, piecesOf(file))) text += piece;
  return text;
}

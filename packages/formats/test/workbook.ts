import { strToU8, zipSync } from "fflate";

function cellXml(value, address) {
  if (value === null) return "";
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  if (typeof value === "string") return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  return value.xml;
}

/** A minimal XLSX file (ECMA-376). A cell is a number, text, null, or `{ xml }`. */
export function workbook(sheets, moreParts = {}, merges = []) {
  const names = Object.keys(sheets);
  const each = (write) => names.map((name, k) => write(name, k + 1)).join("");
  const relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const type = "application/vnd.openxmlformats-officedocument.spreadsheetml";
  const styles =
    "xl/styles.xml" in moreParts
      ? `<Override PartName="/xl/styles.xml" ContentType="${type}.styles+xml"/>`
      : "";
  const parts = {
    "[Content_Types].xml": `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"><Override PartName="/xl/workbook.xml" ContentType="${type}.sheet.main+xml"/>${styles}</Types>`,
    "xl/workbook.xml": `<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="${relation}"><sheets>${each((name, k) => `<sheet name="${name}" sheetId="${k}" r:id="rId${k}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, k) => `<Relationship Id="rId${k}" Type="${relation}/worksheet" Target="worksheets/sheet${k}.xml"/>`)}</Relationships>`,
    ...moreParts,
  };
  for (const [k, name] of names.entries()) {
    const rows = sheets[name].map((cells, r) => {
      const xml = cells.map((value, c) => cellXml(value, `${String.fromCharCode(65 + c)}${r + 1}`));
      return `<row r="${r + 1}">${xml.join("")}</row>`;
    });
    parts[`xl/worksheets/sheet${k + 1}.xml`] =
      `<worksheet><sheetData>${rows.join("")}</sheetData><mergeCells>${merges.map((range) => `<mergeCell ref="${range}"/>`).join("")}</mergeCells></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

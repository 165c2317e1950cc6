import { strToU8, zipSync } from "fflate";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

interface Tab {
  readonly name?: string;
  readonly state?: string;
  readonly chart?: boolean;
  readonly rows?: readonly (readonly (string | number)[])[];
  /** What stands inside `<sheetData>`, in place of `rows`. Style 1 is a date. */
  readonly xml?: string;
  readonly merges?: readonly string[];
}

/** The smallest xlsx file that has these tabs. */
export function workbookOf(tabs: readonly Tab[], { date1904 = "0" } = {}): Uint8Array {
  const link = (id: string, kind: string, target: string): string =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${kind}" Target="${target}"/>`;
  const sheets = tabs.map(
    ({ name, state = "visible" }, n) =>
      `<sheet name="${name ?? `Sheet${n + 1}`}" sheetId="${n + 1}" state="${state}" r:id="t${n}"/>`,
  );
  const links = tabs.map(({ chart }, n) =>
    link(`t${n}`, chart ? "chartsheet" : "worksheet", `worksheets/sheet${n}.xml`),
  );
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><workbookPr date1904="${date1904}"/><sheets>${sheets.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}${link("s", "styles", "styles.xml")}</Relationships>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(tabs.map((tab, n) => [`xl/worksheets/sheet${n}.xml`, sheetXml(tab)])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

export function workbookOfXml(xml: string): Uint8Array {
  return workbookOf([{ xml }]);
}

function sheetXml({ rows = [], xml, merges = [] }: Tab): string {
  const cell = (value: string | number): string =>
    value === ""
      ? "<c/>"
      : typeof value === "number"
        ? `<c><v>${value}</v></c>`
        : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const data = xml ?? rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("");
  return `<worksheet><sheetData>${data}</sheetData><mergeCells>${merges.map((ref) => `<mergeCell ref="${ref}"/>`).join("")}</mergeCells></worksheet>`;
}

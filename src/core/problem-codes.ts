/** What every entry can report, each code with its meaning. */
export const COMMON_PROBLEMS = {
  "bad-argument": "An argument is of the wrong kind, or out of range.",
  "bad-seed": "A seed is not a whole number below 2^53.",
  "limit-exceeded": "The input is past one of the stated limits.",
} as const;

/** What reading a table can report, in bowling and in Beats. */
export const SHEET_PROBLEMS = {
  "ambiguous-date": "A date could have its day or its month first.",
  "ambiguous-number": "A comma or point could mark thousands or decimals.",
  "bad-plan": "A plan that was passed in has the wrong shape.",
  "bad-workbook": "The workbook is damaged, or is another kind of archive.",
  "broken-quote": "A quote is never closed, so reading ended at its line.",
  "doubtful-row": "A row could be data or a summary of other rows.",
  "missing-column": "A column that is needed, or was asked for, is not there.",
  "not-a-table": "The file is neither text nor a workbook.",
  "row-ignored": "A row that holds figures was left out.",
  "sheets-skipped": "Some tabs of the workbook were not read.",
  "unknown-column": "A column was given a role that does not exist.",
  "unknown-sheet": "The workbook has no tab of that name.",
  "unsupported-format": "The spreadsheet is of a kind that must first be saved as xlsx or CSV.",
} as const;

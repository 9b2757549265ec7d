// The build puts the bundles of src/reports/page here, and makes a file of its own of this one.
declare const PAGE_SCRIPT: string;
declare const PAGE_STYLE: string;

export const ASSETS = { script: PAGE_SCRIPT, style: PAGE_STYLE };

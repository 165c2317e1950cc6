// Loaded only for a name that is not bundled, since it brings the table of objects.
export { apgcodeNamed } from "../../life/index.ts";

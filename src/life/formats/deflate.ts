// Imported on need. Naming the two functions here lets a bundler leave out the rest of fflate.
export { gzipSync, unzipSync } from "fflate";

// `npm start` is the `parlour` command, except that with no arguments it opens the web app.
if (process.argv.length === 2) process.argv.push("web");
await import(new URL("../dist/cli/parlour.js", import.meta.url).href);

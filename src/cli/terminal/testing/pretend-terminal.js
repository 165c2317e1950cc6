// Preloaded into a command, this makes its pipes pass for a terminal, and marks the output wherever raw mode changes.
const { stdin, stdout } = process;

Object.assign(stdout, { isTTY: true, columns: 80, rows: 24, getColorDepth: () => 1 });
Object.assign(stdin, { isTTY: true, setRawMode: (isRaw) => stdout.write(isRaw ? "<raw>" : "<cooked>") && stdin });
// A real terminal that is paused lets the process end.
stdin.on("pause", () => stdin.unref()).on("resume", () => stdin.ref());

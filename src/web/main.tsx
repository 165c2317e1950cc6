import { render } from "preact";
import { refuseStrayDrops } from "./kit/files.tsx";
import { followTheme } from "./kit/theme.ts";
import { workOffline } from "./offline/register.ts";
import { App } from "./shell/app.tsx";

followTheme();
refuseStrayDrops();
render(<App />, document.getElementById("app") ?? document.body);
workOffline();

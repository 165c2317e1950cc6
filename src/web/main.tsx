import { render } from "preact";
import { warnWhenPersistenceIsRefused } from "./kit/backup-dialog.tsx";
import { refuseStrayDrops } from "./kit/files.tsx";
import { followTheme } from "./kit/theme.ts";
import { workOffline } from "./offline/register.ts";
import { App } from "./shell/app.tsx";

followTheme();
warnWhenPersistenceIsRefused();
refuseStrayDrops();
render(<App />, document.getElementById("app") ?? document.body);
workOffline();
